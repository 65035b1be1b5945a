/** Arrow takes longer to load than a small ingest takes to run, and only vectors and snapshots need it. */
export const loadArrow = () => import('@nextread/shared/arrow');
