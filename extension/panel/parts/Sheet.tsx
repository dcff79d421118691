import { type ComponentProps, type ReactNode, useState } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './Button';
import { Form, type FormProps } from './Form';

/** A dialog over the panel. Escape closes it. */
export const Sheet = ({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) => (
  <ModalOverlay className="overlay" isOpen onOpenChange={onClose}>
    <Modal className="sheet card">
      <Dialog className="stack">
        <Heading slot="title">{title}</Heading>
        {children}
      </Dialog>
    </Modal>
  </ModalOverlay>
);

interface FormSheetProps extends Omit<FormProps, 'onCancel'> {
  title: string;
  onClose(): void;
}

/** A form in a dialog, which closes once the form has gone through. */
export const FormSheet = ({ title, onClose, onSubmit, ...form }: FormSheetProps) => (
  <Sheet title={title} onClose={onClose}>
    <Form
      {...form}
      onCancel={onClose}
      onSubmit={async (answers) => {
        await onSubmit(answers);
        onClose();
      }}
    />
  </Sheet>
);

interface OpenerProps extends Omit<ComponentProps<typeof Button>, 'children'> {
  label?: ReactNode;
  children(close: () => void): ReactNode;
}

/** A button that opens a sheet. */
export function SheetButton({ label, children, ...button }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
