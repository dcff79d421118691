import { type ComponentType, lazy } from 'react';

type PropsOf<Component> = Component extends (props: infer Props) => unknown ? Props : never;

/** A component whose code is fetched when it is first shown. */
export const onDemand = <Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name) =>
  lazy(async () => ({ default: (await load())[name] as ComponentType<PropsOf<Module[Name]>> }));
