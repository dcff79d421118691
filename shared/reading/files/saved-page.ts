import type { PageOptions } from '../page/read-page';

/** Must run no script and fetch nothing. */
export type ParseHtml = (html: string) => Document;

/** A saved page carries its frames in `srcdoc` and its shadow trees in templates, and a parser opens neither. */
export const savedPageAccess = (parse: ParseHtml): PageOptions => ({
  frameOf(frame) {
    const html = frame.getAttribute('srcdoc');
    return html ? parse(html) : null;
  },
  shadowRootOf(host) {
    const template = host.firstElementChild;
    if (template?.localName !== 'template' || !template.matches('[shadowrootmode], [shadowroot]'))
      return host.shadowRoot;
    try {
      host.attachShadow({ mode: 'open' }).append((template as HTMLTemplateElement).content);
    } catch {
      // Not every element can be a host; its contents are then read in place.
      template.before((template as HTMLTemplateElement).content);
    }
    template.remove();
    return host.shadowRoot;
  },
});
