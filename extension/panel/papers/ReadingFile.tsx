import type { OnProgress } from '@shared/documents/files/scan/engines';
import { Loading } from '../parts/Loaded';

export type Progress = Parameters<OnProgress>[0];

export const ReadingFile = ({ name, progress }: { name: string; progress?: Progress }) => (
  <Loading>
    Reading {name}
    {progress && progress.pages > 1 && `, page ${progress.page} of ${progress.pages}`}…
  </Loading>
);
