// The JSON of backups, as far as the pages read it.

interface Backup {
  file: string;
  bytes: number;
  at: string;
  manual: boolean;
}

interface BackupStatus {
  daily: boolean;
  failure: { since: string; at: string; message: string } | null;
}
