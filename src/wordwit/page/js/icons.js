import { svg } from "./dom.js";

const PATHS = {
  play: "M4 4h6.5v6.5H4zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5zM13.3 7.2a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  assist: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  review: "M4 4v16h16M8 7l4 6 3-1 4 4",
  stats: "M5 20v-7M12 20V4M19 20V9",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2.2M12 17v.1",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  daily: "M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4M8.5 15h.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  flag: "M6 21V4M6 5h13l-3 4 3 4H6",
  more: "M6 9l6 6 6-6",
  next: "M9 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  add: "M12 5v14M5 12h14",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  enter: "M20 5v8H5M10 8l-5 5 5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8z",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  unfinished: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3 3",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
};

export function icon(name) {
  const drawing = svg("path", { d: PATHS[name] });
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing);
}
