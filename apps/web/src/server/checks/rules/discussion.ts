import { area, none, SIGNED_IN } from "../area";

export const discussion = area({
  procedures: {
    "projects.home": [SIGNED_IN, none],
  },
});
