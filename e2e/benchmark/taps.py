"""What a tap costs: late in a game, in a very long one, and in memory."""

from statistics import median, quantiles

from e2e.benchmark.rig import Figure, opened
from e2e.harness.games import FULLEST, prepared

# A message posted from an animation frame arrives once that frame has been laid out and painted.
TAPPING = """() => {
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    const painted = () => new Promise((done) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = done;
        channel.port2.postMessage(0);
    }));
    const OTHERS = {
        primary: `:is([data-testid=question] *, [data-hex])[data-do*='"answer"']`,
        hex: `[data-hex][data-do*='"set":{"hex"']`,
        close: ".sheet header .tool",
        card: "[data-testid=matches] > button",
        ...Object.fromEntries([..."0123456789"].map((digit) => [`key-${digit}`, `[data-key="${digit}"]`])),
    };
    const shown = () => [
        document.getElementById("app").textContent,
        document.querySelector("main").dataset.step,
        document.querySelector(".mb-panel:not([hidden])")?.id,
        document.querySelector("[data-field=search]")?.value,
    ].join();
    window.tap = async (name, rest, press) => {
        while (document.querySelector("[data-wait]")) await pause(0);
        const control = document.querySelector(`[data-testid=${name}]:enabled`) ?? document.querySelector(OTHERS[name]);
        const before = shown(), began = performance.now() + press;
        if (press) {
            // The clock starts when the finger lifts, even if the page is still busy then.
            const lifted = pause(press);
            control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            await lifted;
        }
        control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        if (rest) await painted();
        const ms = performance.now() - began;
        if (shown() === before) throw new Error(`${name} changed nothing`);
        if (rest) await pause(rest);
        return ms;
    };
}"""
REPEAT = """async ([names, times, rest, press]) => {
    const taken = [];
    while (times--) for (const name of names) taken.push(await tap(name, rest, press));
    return taken;
}"""
REST_MS = 450
PRESS_MS = 60
STEPS_AHEAD = 20
# Moves, tabs and sheets. They end where they began.
OTHER_TAPS = [
    *("hex", "place-greenery", "undo", "raise-oxygen", "undo", "pass", "undo"),
    *("tab-goals", "tab-colonies", "tab-turmoil", "tab-cards", "tab-tracks"),
    *("moves", "close", "score", "close", "log", "close", "menu", "close"),
]
NAMING_TAPS = [
    tap
    for first, second in ("12", "08", "20", "16")
    for tap in ("own-cards", f"key-{first}", f"key-{second}", "card", "undo")
]


def repeat(page, names, times, rest=REST_MS, press=0):
    page.evaluate(TAPPING)
    return page.evaluate(REPEAT, [names, times, rest, press])


def latency(browser):
    _, storage, _ = prepared("marsbot", FULLEST, 0.75)
    for slowdown, target in [(1, 50), (4, 200)]:
        with opened(browser, storage) as page:
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.wait_for_timeout(2000)
            taken = {"the big button and answers": [], "other taps": [], "naming a card": []}
            for _ in range(5):
                taken["the big button and answers"] += repeat(page, ["primary"], STEPS_AHEAD)
                repeat(page, ["undo"], STEPS_AHEAD, rest=0)
                taken["other taps"] += repeat(page, OTHER_TAPS, 1, press=PRESS_MS)
                taken["naming a card"] += repeat(page, NAMING_TAPS, 1, press=PRESS_MS)
        for kind, times in taken.items():
            name = f"Tap to paint, p95: {kind}" + f", CPU slowed {slowdown} times" * (slowdown > 1)
            detail = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms, {len(times)} taps"
            yield Figure(name, quantiles(times, n=20)[-1], target, " ms", detail)


def long_game(browser):
    _, early, length = prepared("marsbot", FULLEST, 0)
    app, late, _ = prepared("marsbot", FULLEST, 0.75)
    while (position := app.save.position).step < 10 * length:
        correction = {"kind": "correct", "field": "mc", "value": position.step % 50}
        app.handle({"do": "act", "action": correction}, position.step)
        assert not app.notice
    with opened(browser, early) as short, opened(browser, late) as long:
        taken = {short: [], long: []}
        for _ in range(5):
            for page, times in taken.items():
                # Only the second undo reads the history.
                times += repeat(page, ["primary", "primary", "undo", "undo"], 3)
    for index, name in [(0, "A tap"), (3, "An undo")]:
        first, last = (median(times[index::4]) for times in taken.values())
        detail = f"{last:.0f} ms at step {10 * length}, {first:.0f} ms at the start"
        yield Figure(f"{name} at ten times the usual length", last / first, 1.5, "x", detail)


def memory(browser):
    _, storage, _ = prepared("marsbot", FULLEST, 0.75)
    with opened(browser, storage, fast=True, reduced_motion="no-preference") as page:
        devtools = page.context.new_cdp_session(page)
        counts = []
        for pairs in (200, 1800):
            repeat(page, ["primary", "undo"], pairs, rest=0, press=1)
            page.wait_for_timeout(1000)
            devtools.send("HeapProfiler.collectGarbage")
            counts.append((page.evaluate("pythonObjects()"), devtools.send("Runtime.getHeapUsage")["usedSize"]))
    for name, (first, last) in zip(["Live Python objects", "JS heap bytes"], zip(*counts, strict=True), strict=True):
        yield Figure(f"{name} after 2,000 pairs, against 200", last / first, 1.1, "x", f"{last:,} and {first:,}")
