// build.mjs turns a style sheet into its minified text, for a shadow root.
declare module "*.css" {
  const text: string;
  export default text;
}
