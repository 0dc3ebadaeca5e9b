import * as services from "@priorwork/services";
import { query } from "../trpc";

export const discussion = {
  projects: {
    home: query(services.getHome),
  },
};
