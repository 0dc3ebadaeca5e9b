type Discounted = { method: string; discount?: number | number[] };

/** The fixed power on one study's likelihood, which is 1 under a method that has none. */
export const discountOn = ({ discount = 1 }: Discounted, study: number): number =>
  Array.isArray(discount) ? discount[study]! : discount;

/** The fixed discounts, if they go study by study. */
export const discountList = ({ discount }: Discounted): number[] | undefined =>
  Array.isArray(discount) ? discount : undefined;
