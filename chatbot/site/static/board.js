// The cards: fitting their words, turning them over, and moving among them by keyboard.

const SMALLEST = 11; // Pixels. A longer word is narrowed instead.
const SIDE = 5;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

const cards = () => [...document.querySelectorAll(".card")];

export function fitWords() {
  const words = [...document.querySelectorAll(".word")];
  for (const word of words) word.style.cssText = "";
  const sizes = words.map((word) => ({
    size: parseFloat(getComputedStyle(word).fontSize),
    share: (word.parentElement.clientWidth - 6) / word.offsetWidth,
    tall: (word.parentElement.clientHeight * 0.6) / word.offsetHeight,
  }));
  words.forEach((word, place) => {
    const { size, share, tall } = sizes[place];
    if (Math.min(share, tall) >= 1) return;
    const fitted = Math.max(size * Math.min(share, Math.sqrt(tall)), SMALLEST);
    word.style.fontSize = `${fitted}px`;
    word.style.transform = `scaleX(${Math.min(1, (size * share) / fitted)})`;
  });
}

// Runs a change to the page, and turns over the cards that it covers.
export function turningCards(change) {
  const hidden = cards().filter((card) => !card.classList.contains("covered"));
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const card of hidden.filter((each) => each.isConnected && each.classList.contains("covered"))) {
    const back = { backgroundColor: "var(--card)", color: "var(--card-ink)" };
    card.animate(
      [
        { ...back, transform: "perspective(30em) rotateY(0)" },
        { ...back, transform: "perspective(30em) rotateY(90deg)", offset: 0.5 },
        { transform: "perspective(30em) rotateY(-90deg)", offset: 0.501 },
        { transform: "perspective(30em) rotateY(0)" },
      ],
      { duration: 500, easing: "ease-in-out" },
    );
  }
}

export function moveFocus(event) {
  const place = cards().indexOf(event.target);
  if (place >= 0 && event.key in STEPS) {
    event.preventDefault();
    cards()[place + STEPS[event.key]]?.focus();
  }
}


// Runs a change to the page. If that removes or disables what had the focus, a card gets it.
export function keepingFocus(change) {
  const focused = document.activeElement;
  const chosen = document.querySelector('.card[aria-pressed="true"]');
  change();
  if (!focused.isConnected || focused.disabled) (chosen?.isConnected ? chosen : cards()[0])?.focus({ preventScroll: true });
}
