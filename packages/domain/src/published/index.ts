/** Responders and participants in eight placebo arms in ankylosing spondylitis (Baeten et al., Lancet 2013). */
export const SPONDYLITIS_ARMS = [
  { events: 23, n: 107 },
  { events: 12, n: 44 },
  { events: 19, n: 51 },
  { events: 9, n: 39 },
  { events: 39, n: 139 },
  { events: 6, n: 20 },
  { events: 9, n: 78 },
  { events: 10, n: 35 },
];
