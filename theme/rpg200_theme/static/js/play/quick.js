/**
 * The quick start: works the plain controls until the engine is up, from data that the engine wrote.
 *
 * It knows no notation and no game. Given the same random numbers it reaches the same state as the engine,
 * which can therefore take over at any moment.
 */

/** A fair whole number below `limit`. @param {number} limit */
export function fair(limit) {
  // Numbers in the last, incomplete stretch would favour the low results.
  const usable = 2 ** 32 - (2 ** 32 % limit);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < usable) return number % limit;
  }
}

/** @param {Amount} amount @param {Dials} dials */
const given = (amount, dials) => (typeof amount === "string" ? dials[amount] : amount);

/** @param {ThrowPlan} plan @param {Dials} dials */
const added = (plan, dials) => given(plan.plus[0], dials) + given(plan.plus[1], dials);

/** @param {ThrowPlan} plan @param {Dials} dials */
export function caption(plan, dials) {
  const plus = added(plan, dials);
  return (
    plan.caption.replace(/{(\w+)}/g, (_, name) => `${dials[name]}`) + (plus > 0 ? "+" : "") + (plus || "")
  );
}

/** The cards that lie in no place, and so are in the deck. @param {Card[]} cards @param {Parts} parts */
export function cardsLeft(cards, parts) {
  const out = new Set(Object.keys(parts).flatMap((key) => (key.startsWith("at:") ? parts[key] : [])));
  return cards.filter((card) => !out.has(card.id));
}

/** @param {Control[]} controls @param {Parts} parts @returns {[id: string, name: string][]} */
export function seats(controls, parts) {
  const players = controls.find((control) => control.kind === "players");
  return players ? (parts.players ?? players.seats) : [];
}

/** @param {PossibleOutcome[]} outcomes @param {(number | string)[]} results @returns {Outcome[]} */
export function lookUp(outcomes, results) {
  const found = results.flatMap((result) =>
    outcomes.filter(({ when }) =>
      when.some((test) =>
        typeof test === "string" || typeof result === "string"
          ? test === result
          : result >= (test[0] ?? result) && result <= (test[1] ?? result),
      ),
    ),
  );
  return [...new Set(found)].map(({ row, label, text, table }) => ({ row, label, text, table }));
}

/**
 * @param {PlayData} data
 * @param {Control[]} controls
 * @param {State} state
 * @param {Action} action
 * @param {(limit: number) => number} chance
 * @returns {Answer | undefined} undefined if only the engine can do it
 */
export function quickAct(data, controls, state, action, chance = fair) {
  const { parts, log, undo } = state;
  const dials = action.dials ?? {};
  const byId = (/** @type {unknown} */ id) =>
    /** @type {Control} */ (controls.find((other) => other.id === id));
  const control = action.notation ? data.written[action.notation] : byId(action.control);
  /** @type {Parts} */
  const changes = {};

  /** @param {Parts} patch */
  const patched = (patch) =>
    Object.fromEntries(Object.entries({ ...parts, ...patch }).filter(([, value]) => value !== null));

  /** @param {Omit<Entry, "label">} result @returns {Answer} */
  function record(result) {
    /** @type {Entry} */
    let entry = { label: control.label, ...result };
    if (control.secret) {
      changes.secret = entry;
      entry = { label: control.label, text: "In secret", secret: true };
    }
    const overwritten = Object.fromEntries(Object.keys(changes).map((key) => [key, parts[key] ?? null]));
    const history = {
      log: [...log, entry].slice(-data.limits.log),
      undo: [...undo, overwritten].slice(-data.limits.undo),
    };
    return { state: { parts: patched(changes), ...history } };
  }

  /** @param {Control} counter @param {number} by */
  const count = (counter, by) =>
    (changes[counter.id] = Math.min(
      Math.max((parts[counter.id] ?? counter.start) + by, counter.low),
      counter.high,
    ));

  /** @param {Card[]} left @param {number} wanted @param {string} place */
  function take(left, wanted, place) {
    const cards = left.slice(0, wanted).map(() => left.splice(chance(left.length), 1)[0]);
    const key = `at:${place}`;
    if (place !== "deck")
      changes[key] = [...(changes[key] ?? parts[key] ?? []), ...cards.map((card) => card.id)];
    return cards;
  }

  /** @type {Record<string, () => Answer | undefined>} */
  const kinds = {
    roll() {
      const everyone = seats(controls, parts).map(([, name]) => ({ ...control.throws[0], name }));
      const make = (/** @type {ThrowPlan} */ plan) => throwDice(plan, dials, chance, data.limits.dice);
      const throws = (control.each ? everyone : control.throws).map(make);
      const results = (control.each ? throws : throws.slice(0, 1)).flatMap(({ dice, total }) =>
        control.readEach ? dice.filter((die) => die[2] !== "dropped").map((die) => die[1]) : total,
      );
      const contest = throws.length > 1;
      if (control.then?.on.includes(throws[0].total)) throws.push(make(control.then));
      const counter = byId(control.addTo);
      const text = counter && `${counter.label}: ${count(counter, throws[0].total)}`;
      return record({ throws, contest, text, outcomes: lookUp(control.outcomes, results) });
    },
    coin() {
      const coins = Array.from({ length: dials.count }, () => control.faces[chance(2)]);
      const firsts = coins.filter((side) => side === control.faces[0]).length;
      return record({ coins, outcomes: lookUp(control.outcomes, [...coins, firsts]) });
    },
    draw() {
      const deck = byId(control.deck);
      const left = cardsLeft(deck.cards, parts);
      if (!left.length) return { error: deck.says.empty };
      const cards = take(left, dials.count, control.to);
      return record({
        cards,
        outcomes: lookUp(
          control.outcomes,
          cards.map((card) => card.id),
        ),
      });
    },
    deal() {
      const places = control.piles.length
        ? control.piles
        : seats(controls, parts).map(([id]) => control.to + id);
      let dealt = 0;
      for (const [id, share] of control.shares) {
        const left = cardsLeft(byId(id).cards, parts);
        const each = share ? given(share, dials) : Math.floor(left.length / places.length) || 1;
        if (!left.length) return { error: byId(id).says.empty };
        if (each * places.length > left.length) return;
        for (const place of places) take(left, each, place);
        dealt += each;
      }
      return record({
        text: control.says.dealt.replace("{}", dealt + (dealt > 1 ? " cards" : " card")),
        fresh: true,
      });
    },
    deck() {
      if (action.do !== "shuffle") return;
      for (const key of Object.keys(parts).filter((key) => key.startsWith("at:"))) {
        const others = parts[key].filter(
          (/** @type {string} */ id) => !control.cards.some((card) => card.id === id),
        );
        if (others.length < parts[key].length) changes[key] = others.length ? others : null;
      }
      return record({ text: control.says.shuffle });
    },
    timer() {
      const { since, spent = since ? action.now - since : 0 } = parts[control.id] ?? {};
      const verb = action.do ?? "start";
      changes[control.id] =
        { start: { since: action.now }, pause: { spent }, resume: { since: action.now - spent } }[verb] ??
        null;
      return record({ text: control.says[verb] });
    },
    counter: () =>
      record({ text: `From ${parts[control.id] ?? control.start} to ${count(control, action.by)}` }),
  };

  if (action.do === "undo" && undo.length) {
    return {
      state: { parts: patched(undo[undo.length - 1]), log: log.slice(0, -1), undo: undo.slice(0, -1) },
    };
  }
  return control?.quick ? kinds[control.kind]() : undefined;
}

/**
 * @param {ThrowPlan} plan
 * @param {Dials} dials
 * @param {(limit: number) => number} chance
 * @param {number} mostShown
 * @returns {Throw}
 */
function throwDice(plan, dials, chance, mostShown) {
  /** @param {FaceTest} test @param {number} face */
  const passes = (test, face) => test.signs.includes(Math.sign(face - given(test.than, dials)));
  const plus = added(plan, dials);
  let total = plus;
  const dice = plan.terms.flatMap(({ count, factor, sides, shape, faces, keep, hit, again }) => {
    /** @type {Die[]} */
    const thrown = [];
    for (let left = given(count, dials), extra = 0; left;) {
      const face = faces ? faces[chance(faces.length)] : chance(given(sides, dials)) + 1;
      thrown.push([shape ?? given(sides, dials), face, hit ? (passes(hit, face) ? "hit" : "miss") : ""]);
      if (again && extra < again.most && passes(again, face)) extra++;
      else [left, extra] = [left - 1, 0];
    }
    if (keep)
      for (const die of [...thrown].sort((a, b) => keep.order * (a[1] - b[1])).slice(keep.end))
        die[2] = "dropped";
    for (const [, face, mark] of thrown) total += factor * (mark ? Number(mark === "hit") : face);
    return thrown;
  });
  return {
    name: plan.name,
    caption: caption(plan, dials),
    dice: dice.length > mostShown ? [] : dice,
    plus,
    total,
    pool: plan.pool,
  };
}
