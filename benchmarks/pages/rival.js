// The rival's stock component, on a puzzle that the page holds inline.
import { Crossword } from "@jaredreisinger/react-crossword";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

createRoot(document.getElementById("app")).render(createElement(Crossword, { data: window.puzzle }));
