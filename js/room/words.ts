// What the page says by itself, since it must speak while Python cannot be reached.
const en = {
  title: "Join the room",
  code: "Code",
  name: "Your name",
  join: "Join",
  joining: "Joining…",
  private: "Your name and your work go only to the computer that runs this room.",
  other: "Not you?",
  leave: "Let somebody else use this device? To come back to your work here, type the same name.",
  resume: "Go on here",
  away: "Reconnecting… What you do is kept.",
  lost: "The room is not answering: check the Wi-Fi. This page will rejoin by itself, and what you did is kept.",
  unreached: "The room is not answering: check the Wi-Fi. Trying again…",
  unsent: "That is too much to send from this page.",
};

const fr: typeof en = {
  title: "Entrer dans la salle",
  code: "Code",
  name: "Votre nom",
  join: "Entrer",
  joining: "Connexion…",
  private: "Votre nom et votre travail ne vont que sur l’ordinateur qui a ouvert cette salle.",
  other: "Ce n’est pas vous\u00a0?",
  leave: "Laisser cet appareil à quelqu’un d’autre\u00a0? Pour y retrouver votre travail, tapez le même nom.",
  resume: "Continuer ici",
  away: "Reconnexion… Ce que vous faites est conservé.",
  lost: "La salle ne répond pas\u00a0: vérifiez le Wi-Fi. Cette page y reviendra toute seule, et votre travail est conservé.",
  unreached: "La salle ne répond pas\u00a0: vérifiez le Wi-Fi. Nouvel essai…",
  unsent: "C’est trop volumineux pour être envoyé depuis cette page.",
};

export const words = document.documentElement.lang === "fr" ? fr : en;
