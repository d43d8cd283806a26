// The JSON of backups, as far as the pages read it.

interface Backup {
  file: string;
  bytes: number;
  at: string;
}
