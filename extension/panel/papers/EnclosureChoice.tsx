import { listedAs } from '@shared/appeals/letter/letter';
import type { Enclosure } from '@shared/documents/enclosure';
import { TickBox } from '../parts/Field';

interface Props {
  papers: Enclosure[];
  enclosed: Enclosure[];
  onChoose(id: string, goes: boolean): void;
}

export const EnclosureChoice = ({ papers, enclosed, onChoose }: Props) =>
  papers.length > 0 && (
    <fieldset className="field">
      <legend>Send with the letter</legend>
      {papers.map((paper) => (
        <TickBox
          key={paper.id}
          checked={enclosed.some(({ id }) => id === paper.id)}
          onTick={(goes) => onChoose(paper.id, goes)}
        >
          <span>
            {listedAs(paper)} {paper.name !== listedAs(paper) && <span className="muted">{paper.name}</span>}
          </span>
        </TickBox>
      ))}
    </fieldset>
  );
