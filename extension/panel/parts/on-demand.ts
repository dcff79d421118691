import { type ComponentProps, type ComponentType, type JSXElementConstructor, lazy } from 'react';

/** A component whose code is fetched when it is first shown. */
export const onDemand = <Name extends string, Module extends Record<Name, JSXElementConstructor<never>>>(
  load: () => Promise<Module>,
  name: Name,
) => lazy(async () => ({ default: (await load())[name] as ComponentType<ComponentProps<Module[Name]>> }));
