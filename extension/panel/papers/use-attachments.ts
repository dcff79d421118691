import type { CaseFile } from '@shared/api/cases';
import type { Enclosure } from '@shared/documents/enclosure';
import { enclosureWithoutPatient } from '@shared/documents/enclosure-without-patient';
import { patientNameIn } from '@shared/documents/patient-name';
import { mayBeSamePerson } from '@shared/privacy/same-person';
import type { ListedDocument } from '@shared/reading/reading';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { enclosureOfListed } from '../desk/listed-enclosure';
import { sayRemoved } from '../desk/say-removed';
import { toast } from '../desk/toasts';
import { sendOrKeep } from '../desk/unsent';
import { openCaseInput, type Reading } from '../desk/use-case-file';
import { fetchPortalFile, isPlainFile } from './portal-file';
import type { Progress } from './ReadingFile';
import { keepPaper } from './use-papers';

interface InHand {
  /** For a paper that the portal lists, its enclosure's id. */
  key: string;
  name: string;
  progress?: Progress;
}

/** A paper that names someone else. It stays out of the case, and so of the letter, unless the clerk vouches for it. */
export interface Stray {
  enclosure: Enclosure;
  named: string;
}

export type Attachments = ReturnType<typeof useAttachments>;

/** Reads files in the browser, and adds what they say to the case. */
export function useAttachments(
  file: CaseFile,
  reading: Reading | undefined,
  listed: ListedDocument[],
  origin?: string,
) {
  const [inHand, setInHand] = useState<InHand[]>([]);
  const [strays, setStrays] = useState<Stray[]>([]);
  const { data: links } = useQuery({
    queryKey: ['listed', listed],
    queryFn: () =>
      Promise.all(listed.map(async (document) => [(await enclosureOfListed(document)).id, document] as const)),
    gcTime: 0,
  });

  async function enclose(enclosure: Enclosure) {
    const enclosures = [enclosureWithoutPatient(enclosure, file.claim)];
    sayRemoved(null, enclosures);
    if (file.id || !reading) await sendOrKeep('addEnclosures', { id: file.id, enclosures });
    else await sendOrKeep('openCase', openCaseInput(reading, enclosures));
  }

  const leaveOut = (id: string) => setStrays((all) => all.filter(({ enclosure }) => enclosure.id !== id));

  async function attach(name: string, open: () => Promise<File>, slot?: { id: string; label: string }) {
    const key = slot?.id ?? crypto.randomUUID();
    setInHand((all) => [...all, { key, name }]);
    try {
      const { readFile } = await import('../../files/read-file');
      const original = await open();
      const { enclosure: read, pages } = await readFile(original, {
        label: slot?.label,
        source: slot ? 'listed' : 'dropped',
        onProgress: (progress) => setInHand((all) => all.map((one) => (one.key === key ? { ...one, progress } : one))),
      });
      const enclosure = { ...read, id: slot?.id ?? read.id };
      const [named, patient] = [
        patientNameIn(
          pages.map(({ text }) => text),
          enclosure.kinds,
        ),
        file.claim.patientName,
      ];
      leaveOut(enclosure.id);
      await keepPaper(
        file,
        enclosure,
        original,
        pages.map(({ text }) => text),
      );
      if (named && patient && !mayBeSamePerson(named, patient)) setStrays((all) => [...all, { enclosure, named }]);
      else await enclose(enclosure);
    } catch (error) {
      toast((error as Error).message, 'bad');
    } finally {
      setInHand((all) => all.filter((one) => one.key !== key));
    }
  }

  const held = new Map(file.enclosures.map((enclosure) => [enclosure.id, enclosure]));

  /** The portal's own copies of documents that are so far known only by name. */
  const readable = (links ?? []).flatMap(([id, { url, label, fileName }]) => {
    if (!url || held.get(id)?.state !== 'unread') return [];
    const name = fileName ?? label;
    return [{ id, url, read: () => attach(name, () => fetchPortalFile(url, name), { id, label }) }];
  });

  const tried = useRef(new Set<string>());
  const readPlainFiles = useEffectEvent((_ids: string) => {
    for (const { id, url, read } of readable) {
      if (tried.current.has(id) || !origin || !isPlainFile(url, origin)) continue;
      tried.current.add(id);
      void read();
    }
  });
  const readableIds = readable.map(({ id }) => id).join();
  useEffect(() => readPlainFiles(readableIds), [readableIds]);

  return {
    inHand,
    readable,
    strays,
    leaveOut,
    vouchFor: (enclosure: Enclosure) => enclose(enclosure).then(() => leaveOut(enclosure.id)),
    drop: (files: File[]) => files.map((dropped) => attach(dropped.name, async () => dropped)),
  };
}
