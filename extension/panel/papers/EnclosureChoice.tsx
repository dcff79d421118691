import { listedAs } from '@shared/appeals/letter/letter';
import type { Enclosure } from '@shared/documents/enclosure';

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
        <label key={paper.id} className="choice row">
          <input
            type="checkbox"
            checked={enclosed.some(({ id }) => id === paper.id)}
            onChange={({ target }) => onChoose(paper.id, target.checked)}
          />
          <span className="grow">
            {listedAs(paper)} {paper.name !== listedAs(paper) && <span className="muted">{paper.name}</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
