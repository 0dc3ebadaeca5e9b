export { downloadDocument, getDocumentFile, prepareCopy, prepareDocument } from "./files";
export { getDocument } from "./get-document";
export { signDocument } from "./sign-document";
