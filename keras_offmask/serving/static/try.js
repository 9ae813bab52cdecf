// A user's text reaches the page only as text nodes, never as HTML.
const byId = (id) => document.getElementById(id);
const button = document.querySelector("button");
// Each word costs a scoring, so a longer text gets only its passages marked.
const MOST_EXPLAINED_WORDS = 120;

byId("text").addEventListener("input", ({ target }) => (target.dir = directionOf(target.value)));

document.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = byId("text").value;
  button.disabled = byId("result").hidden = true;
  byId("problem").textContent = "";
  byId("progress").textContent = "Scoring…";
  try {
    const result = await predict(text, { passages: true });
    showVerdict(result);
    showText(text, result, []);
    byId("result").hidden = false;
    if (result.prediction !== "UNKNOWN" && text.split(/\s+/).length <= MOST_EXPLAINED_WORDS) {
      // The verdict stands even if the server has no room to explain it.
      const explained = await predict(text, { explain: true }).catch(() => null);
      if (explained) showText(text, result, explained.explanation.words);
    }
  } catch (error) {
    byId("problem").textContent = error.message;
  }
  byId("progress").textContent = "";
  button.disabled = false;
});

async function predict(text, options) {
  const key = byId("key").value.trim();
  // A header cannot hold other characters, and no key has them.
  if (/[^ -~]/.test(key)) throw Error("API key not valid: it has only English letters, digits and signs.");
  if (!key && !byId("key-field").hidden) throw Error("Enter the API key.");
  const response = await fetch("v1/predict", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ texts: [text], ...options }),
  }).catch(() => {
    throw Error("The server did not answer. Try again.");
  });
  // A proxy's errors are not JSON.
  const answer = await response.json().catch(() => ({}));
  if (answer.results) return answer.results[0];
  if (response.status === 413) throw Error(`This text is too long. ${answer.error?.message ?? ""}`);
  throw Error(answer.error?.message ?? `The server answered ${response.status}. Try again.`);
}

function showVerdict(result) {
  const labels = [result.prediction, result.prediction_b, result.prediction_c].filter(Boolean);
  const readers = result.languages.map(capitalised).join(" and ");
  let verdict = labels.join(", ");
  let reason = `Read by the ${readers} model${result.languages.length > 1 ? "s" : ""}.`;
  let scores = result.attributes ?? {};
  if (result.prediction === "UNKNOWN") {
    [verdict, scores] = ["unknown language", {}];
    reason = "No model here knows this language, so the text may or may not be offensive.";
  } else if (result.p_offensive === undefined) {
    scores = { ...result.probabilities, ...scores };
  } else {
    verdict = result.p_offensive >= result.cutoff ? "offensive" : "harmless";
    const [chance, cutoff] = [result.p_offensive, result.cutoff].map((value) => value.toFixed(2));
    reason = `Its probability of offence is ${chance}, and the cut-off is ${cutoff}. ${reason}`;
    if (result.language === "unknown") reason += " Most of it is in a language that no model here knows.";
    if (labels.length > 1) reason += ` Labels: ${labels.join(", ")}.`;
  }
  Object.assign(byId("verdict"), { textContent: capitalised(verdict), className: verdict });
  byId("reason").textContent = reason;
  byId("attributes").replaceChildren(
    ...Object.entries(scores).map(([name, value]) => {
      const title = capitalised(name.replaceAll("_", " "));
      return element("tr", {}, [
        element("th", { scope: "row" }, [title]),
        element("td", {}, [element("meter", { value, title, optimum: 0, low: 0.3, high: 0.7 })]),
        element("td", {}, [value.toFixed(2)]),
      ]);
    }),
  );
}

function showText(text, result, words) {
  const characters = Array.from(text); // The server counts an emoji as one character.
  const passages = result.passages ?? [];
  const scale = Math.max(1, ...words.map((word) => Math.abs(word.effect)));

  // The nodes for a stretch of the text, with `wrap` around each span that lies inside it.
  const stretch = (start, end, spans, wrap, between) => {
    const nodes = [];
    for (const span of spans) {
      if (span.start < start || span.end > end) continue;
      nodes.push(...between(start, span.start), wrap(span));
      start = span.end;
    }
    return [...nodes, ...between(start, end)];
  };
  const plain = (start, end) => [characters.slice(start, end).join("")];
  const coloured = (start, end) => stretch(start, end, words, wordNode, plain);
  const wordNode = ({ start, end, effect, word, read_as: readAs }) => {
    const title = `effect ${effect.toFixed(2)}${readAs ? `, read as ${readAs}` : ""}`;
    const node = element("span", { title }, plain(start, end));
    const colour = effect > 0 ? "214,39,40" : "31,119,180";
    node.style.background = `rgba(${colour},${((0.6 * Math.abs(effect)) / scale).toFixed(2)})`;
    if (/^[@#]/.test(word)) node.dir = "auto"; // Keeps the sign on its word.
    return node;
  };
  const passageNode = ({ start, end, p_offensive: chance }) =>
    element("mark", { title: `probability of offence ${chance.toFixed(2)}` }, coloured(start, end));

  byId("marked").replaceChildren(...stretch(0, characters.length, passages, passageNode, coloured));
  byId("marked").dir = directionOf(text);
  const aim = result.p_offensive === undefined ? result.prediction : "offensive";
  byId("legend").textContent = [
    passages.length ? "Underlined passages offend most, each read on its own." : "",
    words.length ? `Red words push towards ${aim}, blue ones away.` : "",
  ].join(" ");
}

// Not dir="auto", which a Persian tweet's leading @handle would turn left to right.
function directionOf(text) {
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word) && !/^(@|http)/.test(word));
  const rightward = words.filter((word) => /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(word));
  return rightward.length > 0 && 2 * rightward.length >= words.length ? "rtl" : "ltr";
}

function element(tag, properties, children = []) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function capitalised(name) {
  return name[0].toUpperCase() + name.slice(1);
}
