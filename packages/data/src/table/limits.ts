export const FILE_LIMITS = {
  /** 100 MB as Windows counts them, so that no file shown as 100 MB is refused. */
  bytes: 100 * 2 ** 20,
  /** What a workbook or a compressed stream may hold once it is unpacked. */
  unpackedBytes: 400 * 2 ** 20,
  rows: 1_000_000,
  columns: 2_000,
  cells: 50_000_000,
  /** Different texts, added up over the columns. They take far more memory than numbers do. */
  texts: 5_000_000,
  /** Characters in one cell: Excel's and SAS's own limit. */
  cellLength: 32_767,
} as const;
