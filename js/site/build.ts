/** The site's build.json, which sheepwidgets/site/offline.py writes. */
export interface Build {
  id: string;
  /** The digest of each file, by its path. */
  files: Record<string, string>;
  /** What pages need to work offline, by a pattern for the start of their paths. */
  needs: Record<string, string[]>;
  jupyterlite: string;
}
