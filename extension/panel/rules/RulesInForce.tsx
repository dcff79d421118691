import type { InputOf } from '@shared/api/endpoints';
import type { RuleSet } from '@shared/rules/patch';
import { ruleFileOf } from '@shared/rules/rule-file';
import { useMutation } from '@tanstack/react-query';
import { Download, Plus } from 'lucide-react';
import { isOffline } from '../../messages/answer';
import { send, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { useRules } from '../desk/use-rules';
import { Button } from '../parts/Button';
import { Card, Fold } from '../parts/Card';
import { FileDrop } from '../parts/FileDrop';
import { Loaded } from '../parts/Loaded';
import { SheetButton } from '../parts/Sheet';
import { saveFile } from '../parts/save-file';
import { ProposeRule } from './ProposeRule';
import { RuleList } from './RuleList';

const MAX_FILE_BYTES = 2_000_000;

export const ExportRules = ({ set }: { set: RuleSet & { version: number } }) => (
  <Button
    look="quiet"
    icon={Download}
    onClick={() => saveFile(`rules-version-${set.version}.json`, ruleFileOf(set.version, set))}
  >
    Save version {set.version} as a file
  </Button>
);

async function readRuleFile(file: File): Promise<InputOf<'importRules'>> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is larger than the limit of 2 MB.`);
  try {
    return JSON.parse(await file.text());
  } catch (error) {
    throw new Error(`${file.name} is not a file of rules. ${(error as Error).message}`);
  }
}

export function RulesInForce() {
  const records = useRead('ruleRecords', {}, ['queue', 'cases']).data ?? {};
  const inForce = useRead('ruleSet', {}, ['rules']);
  const onThisPc = useRules();
  const importing = useMutation({
    async mutationFn(file: File) {
      const { proposed, skipped } = await send('importRules', await readRuleFile(file));
      toast(`${proposed} proposed. ${skipped} already in force, waiting or rejected.`);
    },
  });
  return (
    <Card
      title="Rules in force"
      aside={
        <SheetButton look="quiet" icon={Plus} label="Propose a rule">
          {(close) => <ProposeRule onClose={close} />}
        </SheetButton>
      }
    >
      {onThisPc && !inForce.data && isOffline(inForce.error) ? (
        <>
          <p className="muted">This PC's copy, version {onThisPc.version}.</p>
          <RuleList set={{ rules: onThisPc.rules, profiles: [] }} />
        </>
      ) : (
        <Loaded query={inForce}>
          {(set) => (
            <>
              <RuleList set={set} records={records} />
              <Fold title="Export or import">
                <ExportRules set={set} />
                <FileDrop what="a file of rules" accept=".json" onFiles={([file]) => file && importing.mutate(file)} />
                <p className="muted">Imported rules come in as proposals.</p>
              </Fold>
            </>
          )}
        </Loaded>
      )}
    </Card>
  );
}
