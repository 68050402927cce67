const box = document.querySelector("input");
let answer;

function ask() {
  const [left, right] = [0, 0].map(() => 1 + Math.floor(Math.random() * 9));
  answer = left * right;
  document.getElementById("question").textContent = `How much is ${left} times ${right}?`;
}

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const right = Number(box.value) === answer;
  document.getElementById("feedback").textContent = right ? "Very good!" : "No. Please try again.";
  box.value = "";
  if (right) ask();
});
ask();
box.focus();
