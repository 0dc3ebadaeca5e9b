export { downloadFile } from "./download-file";
export { getFile } from "./get-file";
export { listFiles } from "./list-files";
export { purgeFile } from "./purge-file";
export { rereadFile } from "./reread-file";
export { uploadFile } from "./upload-file";
