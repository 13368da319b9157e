// What is clipped, out of reach or too small to tap on the screen as drawn.
() => {
  const faults = [];
  const top = document.querySelector(".sheet") ?? document.querySelector(".frame");
  const name = (element) => `${element.tagName}.${element.getAttribute("class")} "${element.textContent.trim().slice(0, 25)}"`;
  const shown = [...top.querySelectorAll("*")].filter(
    (element) => !element.ownerSVGElement && element.checkVisibility() && element.getBoundingClientRect().width > 1,
  );

  for (const element of [top, ...shown]) {
    const { overflowX, overflowY, display } = getComputedStyle(element);
    // A narrow screen shows each of MarsBot's tracks through a window that follows its marker.
    if (element.matches("svg, input, textarea, .mb-window") || display === "inline") continue;
    const spills = element.scrollWidth > element.clientWidth + 2;
    const holdsText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (spills && (overflowX !== "visible" || holdsText || element === top)) faults.push(`too wide: ${name(element)}`);
    if (overflowY === "hidden" && element.scrollHeight > element.clientHeight + 2) faults.push(`cut: ${name(element)}`);
  }

  const frame = document.querySelector(".frame");
  if (frame.scrollHeight > innerHeight + 2) faults.push("the page is taller than the screen");
  const big = frame.querySelector("button.primary");
  if (big && !frame.inert && !big.closest(".question")) {
    const box = big.getBoundingClientRect();
    if (document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)?.closest("button") !== big) {
      faults.push("the big button is out of reach");
    }
  }

  for (const control of top.querySelectorAll("button, [role=button], input, summary")) {
    const { width, height } = control.getBoundingClientRect();
    // Nine hexes of 44 px do not fit across a phone. A map that is smaller still must offer to grow.
    if (control.matches("[data-hex]") && top.querySelector("[data-testid=enlarge-map]")?.checkVisibility()) continue;
    const least = control.matches("[data-hex]") && innerWidth < 500 ? 35 : 44;
    if (control.checkVisibility() && width > 1 && Math.min(width, height) < least - 0.5) {
      faults.push(`${Math.round(width)}x${Math.round(height)} px: ${name(control)}`);
    }
  }
  return faults;
};
