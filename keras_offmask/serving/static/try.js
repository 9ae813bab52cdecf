const [text, key, keyField, result] = ["text", "key", "key-field", "result"].map((id) =>
  document.getElementById(id),
);
const button = document.querySelector("button");

document.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  button.disabled = true;
  result.textContent = "Scoring…";
  try {
    const response = await fetch("v1/predict", {
      method: "POST",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${key.value}` },
      body: JSON.stringify({ texts: [text.value], explain: true }),
    });
    const answer = await response.json();
    if (response.status === 403) keyField.hidden = false;
    // The server has escaped the text, and the page's policy runs no inline script.
    if (response.ok) result.innerHTML = answer.results[0].explanation.html;
    else result.textContent = answer.error.message;
  } catch {
    result.textContent = "The server did not answer. Try again.";
  }
  button.disabled = false;
});
