import { expect, test } from "vitest";
import { Beta } from "./beta";
import { Gamma } from "./gamma";
import { LOGIT } from "./link";
import { Student } from "./student";

// From SciPy 1.17: betainc, betaincc, gammainc, gammaincc and t.cdf.
test.each([
  [new Beta(0.5, 0.5), LOGIT.toLink(0.01), "below", 0.06376856085851985],
  [new Beta(0.001, 0.001), LOGIT.toLink(1e-200), "below", 0.3154791904248839],
  [new Beta(31, 121), 0, "above", 1.8588633019536847e-14],
  [new Beta(1e6, 9e6), LOGIT.toLink(0.1002), "above", 0.017549329098557897],
  [new Beta(2, 1e9), LOGIT.toLink(1e-8), "below", 0.9995006008226762],
  [new Gamma(1000, 1), Math.log(1100), "above", 0.0010593232539299773],
  [new Gamma(0.001, 1), Math.log(1e-100), "below", 0.7947862124087359],
  [new Gamma(3, 1), Math.log(200), "above", 2.7956093736608924e-83],
  [new Gamma(1e7, 1), Math.log(9.99e6), "below", 0.0007801532152520492],
  [new Gamma(5000, 1), Math.log(5001), "above", 0.49247831627390176],
  [new Student(0, 1, 1), -3, "below", 0.10241638234956672],
  [new Student(0, 1, 0.002), -1e20, "below", 0.45255324954849985],
  [new Student(0, 1, 7), 2.2, "below", 0.9681344923486817],
  [new Student(0, 1, 1e6), -5, "below", 2.8669989354453723e-7],
])("tail probability %# has nine digits", (distribution, theta, side, expected) => {
  expect(distribution.tail(theta, side) / expected).toBeCloseTo(1, 9);
});
