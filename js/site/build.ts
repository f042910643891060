/** The site's build.json, which sheepwidgets/site/offline.py writes. */
export interface Build {
  id: string;
  /** The digest of each file, by its path. */
  files: Record<string, string>;
  /** What the pages under a folder need to work offline, by that folder. */
  needs: Record<string, string[]>;
  jupyterlite: string;
}
