import { toBase64 } from '@exodus/bytes/base64.js';
import type { CaseFile } from '@shared/api/cases';
import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Quotations, titleOf } from '../papers/EnclosureRow';
import { type CasePaper, heldFile, usePapers } from '../papers/use-papers';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { backingsOf, type Press, type Source } from './backing';
import { Marked } from './Marked';
import { Standing } from './Sentences';

const ELSEWHERE = 'This file was not added on this PC since you signed in. Drop it under the letter to see its pages.';

function Original({ file, paper, page }: { file: CaseFile; paper: CasePaper; page: number }) {
  const query = useQuery({
    queryKey: ['picture', file.id, paper.id, page, Boolean(paper.pages)],
    async queryFn() {
      const held = await heldFile(file, paper);
      const jpeg = held && (await (await import('../../files/letter-packet')).pictureOf(held, page));
      return { source: jpeg && `data:image/jpeg;base64,${toBase64(jpeg)}` };
    },
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ source }) =>
        source ? <img src={source} alt={`${titleOf(paper)}, page ${page}`} /> : <Notice tone="info">{ELSEWHERE}</Notice>
      }
    </Loaded>
  );
}

const showMark = (mark: HTMLElement | null) => mark?.scrollIntoView({ block: 'nearest' });

/** The case's papers, open at the page that bears out the pressed sentence. */
export function PaperPane({ file, press }: { file: CaseFile; press?: Press }) {
  const papers = usePapers(file);
  const pressed = useMemo(() => {
    if (!press) return;
    const letter = {
      text: press.text,
      papers: papers.filter(({ id }) => press.paperIds.includes(id)),
      claim: file.claim,
    };
    return backingsOf(letter).find(({ start }) => start === press.start);
  }, [press, papers, file.claim]);
  const [turned, turn] = useState<Pick<Source, 'enclosureId' | 'page'> & { after?: Press }>();
  const [wantsOriginal, setWantsOriginal] = useState(false);
  const turnTo = (enclosureId: string, page: number) => turn({ enclosureId, page, after: press });
  const sources = pressed?.sources ?? [];
  const open = (turned?.after === press && turned) || sources[0];
  const paper = papers.find(({ id }) => id === open?.enclosureId) ?? papers[0];
  if (!paper)
    return (
      <Card title="Papers">
        <p className="muted">None yet. Add the patient's papers.</p>
      </Card>
    );

  const page = paper.id === open?.enclosureId ? open.page : 1;
  const text = paper.pages?.[page - 1];
  const isHere = paper.pages !== undefined || paper.state !== 'read';
  const showsOriginal = wantsOriginal && isHere;
  const isOpen = (source: Source) => source.enclosureId === paper.id && source.page === page;
  const pages = new Map(sources.map((source) => [`${source.enclosureId} ${source.page}`, source]));
  const quotes = sources.filter((source) => isOpen(source) && source.quote && (showsOriginal || !text || !source.at));
  return (
    <Card title="Papers" aside={<div role="status">{pressed && <Standing standing={pressed.standing} />}</div>}>
      {!pressed && <p className="muted">Press a sentence of the letter to see the page that bears it out.</p>}
      {pressed && sources.length === 0 && <Notice tone="plain">No page was found for this sentence.</Notice>}
      <div className="row wrap">
        {[...pages].map(([key, source]) => (
          <Button key={key} aria-pressed={isOpen(source)} onClick={() => turnTo(source.enclosureId, source.page)}>
            {papers.filter(({ id }) => id === source.enclosureId).map(titleOf)}, page {source.page}
          </Button>
        ))}
      </div>
      <div className="row wrap pager">
        <SelectField
          label="Paper"
          options={Object.fromEntries(papers.map((one) => [one.id, { name: `${titleOf(one)} (${one.name})` }]))}
          value={paper.id}
          onChange={({ target }) => turnTo(target.value, 1)}
        />
        {paper.pages && (
          <>
            <Button
              icon={ChevronLeft}
              aria-label="Page before"
              disabled={page === 1}
              onClick={() => turnTo(paper.id, page - 1)}
            />
            <p>
              Page {page} of {paper.pages.length}
            </p>
            <Button
              icon={ChevronRight}
              aria-label="Next page"
              disabled={page >= paper.pages.length}
              onClick={() => turnTo(paper.id, page + 1)}
            />
          </>
        )}
        {isHere && (
          <Button onClick={() => setWantsOriginal(!showsOriginal)}>
            {showsOriginal ? 'Show the text' : 'Show the original'}
          </Button>
        )}
      </div>
      {quotes.map(({ quote }) => (
        <blockquote key={quote}>{quote}</blockquote>
      ))}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section className="paper-page stack" aria-label="The page" tabIndex={0}>
        {showsOriginal ? (
          <Original {...{ file, paper, page }} />
        ) : text === undefined ? (
          <>
            <Notice tone="info">{ELSEWHERE}</Notice>
            <Quotations facts={paper.facts} />
          </>
        ) : (
          <pre>
            <Marked text={text} marks={sources.filter(isOpen).flatMap(({ at }) => at ?? [])} firstRef={showMark} />
          </pre>
        )}
      </section>
    </Card>
  );
}
