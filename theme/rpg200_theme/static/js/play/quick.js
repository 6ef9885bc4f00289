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
    plan.caption
      .flatMap(([piece, amount]) => (given(amount, dials) ? piece : []))
      .join("+")
      .replace(/{(\w+)}/g, (_, name) => `${dials[name]}`) +
    (plus > 0 ? "+" : "") +
    (plus || "")
  );
}

/** A deck's printed cards, then those written at the table. @param {Control} deck @param {Parts} parts @returns {Card[]} */
export function cardsOf(deck, parts) {
  /** @type {string[]} */
  const written = parts[deck.id] ?? [];
  return [...deck.cards, ...written.map((name, number) => ({ id: `${deck.label}/\n${number}`, name }))];
}

/** Its cards that lie in no place, and so are in it. @param {Control} deck @param {Parts} parts */
export function cardsLeft(deck, parts) {
  const out = new Set(Object.keys(parts).flatMap((key) => (key.startsWith("at:") ? parts[key] : [])));
  return cardsOf(deck, parts).filter((card) => !out.has(card.id));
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
  const seated = seats(controls, parts);
  const byId = (/** @type {unknown} */ id) =>
    /** @type {Control} */ (controls.find((other) => other.id === id));
  const control = action.notation ? data.written[action.notation] : byId(action.control);
  /** @type {Parts} */
  const changes = {};

  /** @param {Parts} patch */
  const patched = (patch) =>
    Object.fromEntries(Object.entries({ ...parts, ...patch }).filter(([, value]) => value !== null));

  /** @param {Partial<Entry>} result @returns {Answer} */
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
  function count({ id, start, low, high }, by, key = id) {
    return (changes[key] = Math.min(Math.max((parts[key] ?? start) + by, low), high));
  }

  /** @param {Card[]} left @param {number} wanted @param {string} place */
  function take(left, wanted, place) {
    const cards = left.slice(0, wanted).map(() => left.splice(chance(left.length), 1)[0]);
    const key = `at:${place}`;
    if (place !== "deck") changes[key] = [...(patched(changes)[key] ?? []), ...cards.map((card) => card.id)];
    return cards;
  }

  /** Returns all of a deck's cards to it. @param {Control} deck */
  function gather(deck) {
    const own = cardsOf(deck, parts).map((card) => card.id);
    for (const key of Object.keys(parts).filter((key) => key.startsWith("at:"))) {
      const others = parts[key].filter((/** @type {string} */ id) => !own.includes(id));
      if (others.length < parts[key].length) changes[key] = others.length ? others : null;
    }
  }

  /** @param {Control} deck */
  const exhausted = (deck) => ({ error: deck.says[cardsOf(deck, parts).length ? "empty" : "blank"] });

  /** @type {Record<string, () => Answer | undefined>} */
  const kinds = {
    roll() {
      const everyone = seated.map(([, name]) => ({ ...control.throws[0], name }));
      if (control.throws.some(({ terms }) => !terms.some(({ count }) => given(count, dials)))) return;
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
      const cards = take(cardsLeft(deck, parts), dials.count, control.to);
      const ids = cards.map((card) => card.id);
      return cards.length ? record({ cards, outcomes: lookUp(control.outcomes, ids) }) : exhausted(deck);
    },
    deal() {
      const places = control.piles.length ? control.piles : seated.map(([id]) => control.to + id);
      let dealt = 0;
      for (const [id, share] of control.shares) {
        const left = cardsLeft(byId(id), parts);
        const each = share ? given(share, dials) : Math.floor(left.length / places.length) || 1;
        if (!left.length) return exhausted(byId(id));
        if (each * places.length > left.length) return;
        for (const place of places) take(left, each, place);
        dealt += each;
      }
      const amount = dealt + (dealt > 1 ? " cards" : " card");
      return record({ text: control.says.dealt.replace("{}", amount), fresh: true });
    },
    roles() {
      const deck = byId(control.deck);
      const roles = deck.cards.slice(0, seated.length);
      if (roles.length < seated.length) return;
      gather(deck);
      for (const [id] of seated) take(roles, 1, control.to + id);
      return record({ text: control.says.dealt, fresh: true });
    },
    deck() {
      if (action.do === "shuffle") gather(control);
      else if (action.do === "write" && action.name && cardsOf(control, parts).length < data.limits.cards) {
        changes[control.id] = [...(parts[control.id] ?? []), action.name];
      } else return;
      return record({ text: control.says[action.do] });
    },
    timer() {
      const { since, spent = since ? action.now - since : 0 } = parts[control.id] ?? {};
      const verb = action.do ?? "start";
      changes[control.id] =
        { start: { since: action.now }, pause: { spent }, resume: { since: action.now - spent } }[verb] ??
        null;
      return record({ text: control.says[verb] });
    },
    counter() {
      const [player, name] = seated.find(([id]) => id === action.player) ?? [];
      const key = player ? `${control.id}\t${player}` : control.id;
      const text = `From ${parts[key] ?? control.start} to ${count(control, action.by, key)}`;
      return record({
        text: control.private ? control.says.private : text,
        label: name ? `${name}: ${control.label}` : control.label,
      });
    },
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
  const dice = plan.terms.flatMap(({ count, factor, sides, shape, faces, keep, hit, again, redo }) => {
    /** @type {Die[]} */
    const thrown = [];
    for (let left = given(count, dials), extra = 0, redone = 0; left;) {
      const face = faces ? faces[chance(faces.length)] : chance(given(sides, dials)) + 1;
      const refused = redo && redone < redo.most && passes(redo, face);
      const score = hit ? (passes(hit, face) ? "hit" : "miss") : "";
      thrown.push([shape ?? given(sides, dials), face, refused ? "dropped" : score]);
      if (refused) redone++;
      else if (again && extra < again.most && passes(again, face)) [extra, redone] = [extra + 1, 0];
      else [left, extra, redone] = [left - 1, 0, 0];
    }
    if (keep) {
      const ranked = thrown.filter((die) => die[2] !== "dropped").sort((a, b) => keep.order * (a[1] - b[1]));
      for (const die of ranked.slice(keep.end)) die[2] = "dropped";
    }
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
