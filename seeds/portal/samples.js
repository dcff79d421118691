// Lets a visitor fill a slot with one click, with no file of their own at hand.
for (const button of document.querySelectorAll('[data-sample]')) {
  button.addEventListener('click', async () => {
    const { sample } = button.dataset;
    const chosen = new DataTransfer();
    chosen.items.add(new File([await (await fetch(`/papers/${sample}.txt`)).blob()], `${sample}.txt`));
    const slot = document.getElementById(sample);
    slot.files = chosen.files;
    slot.dispatchEvent(new Event('change', { bubbles: true }));
  });
}
