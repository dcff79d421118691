import type { Insights, Selection } from '@shared/api/insights';
import { describePeriod, PERIODS, type Period, type PeriodName } from '@shared/claims/insights/periods';
import { TABLE_FORMATS } from '@shared/reading/registers/table';
import { dayOf } from '@shared/text/dates';
import { keepPreviousData } from '@tanstack/react-query';
import { ChartColumn, ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { openFullTab } from '../desk/navigation';
import { ask, useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { DayField, readDay } from '../parts/DayField';
import { Empty } from '../parts/Empty';
import { ExportButtons } from '../parts/ExportButtons';
import { SelectField } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { ImportRegister } from '../register/ImportRegister';
import { Breakdown } from './Breakdown';
import { ClaimsSheet } from './ClaimsSheet';
import { OpenContext, type Opened } from './Count';
import { DoubtedWins } from './DoubtedWins';
import { Packets, Repeats, Totals } from './Totals';
import './insights.css';

const FULL_TAB = '#insights';

function Figures({ insights, period }: { insights: Insights; period: Period }) {
  if (insights.total.denials + insights.packets.blocked === 0) {
    return (
      <Empty icon={ChartColumn} title={period.from || period.to ? 'Nothing in this period' : 'No denials yet'}>
        <p className="muted">
          Denials and results show here as the desk records them. Your old register can fill this today.
        </p>
        <ImportRegister />
      </Empty>
    );
  }
  return (
    <>
      <Totals {...insights} />
      {insights.total.denials > 0 && <Breakdown {...insights} />}
      <Repeats {...insights} />
      <Packets {...insights} />
      <Card title="Export these figures">
        <ExportButtons
          name={`ClaimShield insights ${describePeriod({ to: dayOf(new Date()), ...period })}`}
          formats={TABLE_FORMATS}
          fetchFile={(format) => ask('exportInsights', { ...period, format })}
        />
      </Card>
    </>
  );
}

function TwoDays({ period, onChoose }: { period: Period; onChoose(period: Period): void }) {
  function choose({ optional }: Answers) {
    const [from, to] = ['from', 'to'].map((name) => readDay(optional(name)) ?? undefined);
    if (from && to && to < from) throw new Error('The last day is before the first.');
    onChoose({ from, to });
  }
  return (
    <Form action="Show" onSubmit={choose}>
      <div className="two-up">
        <DayField label="First day" name="from" day={period.from} />
        <DayField label="Last day" name="to" day={period.to} />
      </div>
    </Form>
  );
}

export function InsightsView() {
  const [periodName, setPeriodName] = useState<PeriodName | 'chosen'>('all');
  const [chosen, setChosen] = useState<Period>({});
  const [opened, setOpened] = useState<Opened>();
  const period: Period = periodName === 'chosen' ? chosen : PERIODS[periodName].asOf(dayOf(new Date()));
  const insights = useRead('insights', period, ['history', 'cases'], { placeholderData: keepPreviousData });
  const selection: Selection | undefined = opened && { ...period, ...opened.selection };
  return (
    <OpenContext value={setOpened}>
      <div className="row period">
        <SelectField
          label="Period"
          options={{ ...PERIODS, chosen: { name: 'Between two days' } }}
          value={periodName}
          onChange={({ target }) => setPeriodName(target.value as PeriodName)}
        />
        {location.hash !== FULL_TAB && (
          <Button look="quiet" icon={ExternalLink} onClick={() => openFullTab('insights')}>
            Full tab
          </Button>
        )}
      </div>
      {periodName === 'chosen' && <TwoDays period={chosen} onChoose={setChosen} />}
      <DoubtedWins />
      <Loaded query={insights}>{(loaded) => <Figures insights={loaded} period={period} />}</Loaded>
      {selection && <ClaimsSheet selection={selection} of={opened?.of} onClose={() => setOpened(undefined)} />}
    </OpenContext>
  );
}
