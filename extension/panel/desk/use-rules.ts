import type { Rule } from '@shared/rules/rule';
import { useStored } from './use-stored';

/** The verified rules that the guard on this PC is using. */
export const useRules = () => useStored<{ version: number; checkedAt: string; rules: Rule[] }>('rulebook');
