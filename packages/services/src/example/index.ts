export { addExample } from "./add-example";
export { demoAddress, setUpDemo } from "./set-up-demo";
