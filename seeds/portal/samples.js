const TIME_TO_SEE_MS = 1000;
const LOOK_AGAIN_MS = 200;

async function attachSample(sample) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([await (await fetch(`/papers/${sample}.txt`)).blob()], `${sample}.txt`));
  const slot = document.getElementById(sample);
  slot.files = chosen.files;
  slot.dispatchEvent(new Event('change', { bubbles: true }));
}

// Lets a visitor fill a slot with one click, with no file of their own at hand.
for (const button of document.querySelectorAll('[data-sample]')) {
  button.addEventListener('click', () => attachSample(button.dataset.sample));
}

// Like a clerk, it waits for the badge to finish reading.
function sendWhenRead() {
  const badge = document.querySelector('claimshield-badge')?.shadowRoot?.querySelector('[role=status]');
  if (/ready to send|Can be sent|Missing: (?:Platelet|NS1)/.test(badge?.textContent))
    document.querySelector('.send').click();
  else setTimeout(sendWhenRead, LOOK_AGAIN_MS);
}

// The guided tour has this page play the clerk, who leaves one paper out.
const leftOut = new URLSearchParams(location.search).get('without');
if (leftOut) {
  const samples = [...document.querySelectorAll('[data-sample]')].map(({ dataset }) => dataset.sample);
  Promise.all(samples.filter((sample) => sample !== leftOut).map(attachSample)).then(() =>
    setTimeout(sendWhenRead, TIME_TO_SEE_MS),
  );
}
