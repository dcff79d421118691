import { type ComponentType, lazy } from 'react';

/** A component whose code is fetched when it is first shown. */
export const onDemand = <Name extends string>(load: () => Promise<Record<NoInfer<Name>, ComponentType>>, name: Name) =>
  lazy(async () => ({ default: (await load())[name] }));
