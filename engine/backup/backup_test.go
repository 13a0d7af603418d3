package backup_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roulette/engine/audit"
	"roulette/engine/backup"
	"roulette/engine/books"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
	"roulette/engine/wallet/wallettest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t testing.TB, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want %q", err, words)
	}
}

func backUp(t testing.TB, dir string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table.backup")
	_, err := backup.Write(t.Context(), dir, path, nil)
	must(t, err)
	return path
}

func audited(t testing.TB, dir string) audit.Report {
	t.Helper()
	report, err := audit.Folder(t.Context(), dir, audit.Options{})
	if err != nil || !report.OK {
		t.Fatalf("%s: %v %v", dir, err, report.Fault)
	}
	return report
}

var supervisor = table.Credentials{Name: "Supervisor A", PIN: "24680"}

// desk is a live table with its supervisor at the console.
type desk struct {
	*testing.T
	table   *table.Table
	console *table.Conn
}

func newDesk(t *testing.T, dir string) *desk {
	s := settings.Default("EUR")
	s.KeepBackups = 2
	must(t, table.Create(dir, table.Setup{Settings: s, Supervisor: supervisor}, table.Options{}))
	return startDesk(t, dir)
}

func startDesk(t *testing.T, dir string) *desk {
	running, err := table.Start(dir, table.Options{})
	must(t, err)
	t.Cleanup(func() { running.Close() })
	d := &desk{t, running, running.Connect(table.Grant{Post: books.ConsolePost})}
	d.do(table.SignIn{Credentials: supervisor})
	return d
}

func (d *desk) do(commands ...table.Command) (reply table.Reply) {
	d.Helper()
	for _, command := range commands {
		var err error
		reply, err = table.Send(d.Context(), d.console, command)
		must(d, err)
	}
	return reply
}

func (d *desk) look() *table.Snapshot {
	s, err := d.console.Snapshot(d.Context())
	must(d, err)
	return s
}

func (d *desk) awaitEvent(words string) {
	d.Helper()
	disktest.Until(d, "the log says "+words, func() bool {
		for _, event := range d.do(table.Events{Page: table.Page{Limit: 50}}).Events {
			if strings.Contains(event.Text, words) {
				return true
			}
		}
		return false
	})
}

func TestALiveTableComesBackLockedInANewEpoch(t *testing.T) {
	dir, buyIn := t.TempDir(), table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 5000}
	d := newDesk(t, dir)
	d.do(table.OpenShift{}, buyIn)
	file, err := os.OpenFile(filepath.Join(dir, settings.FileName), os.O_APPEND|os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteString("# the venue's own note\n")
	must(t, errors.Join(err, file.Close()))
	path := backUp(t, dir)
	slips := map[string]bool{d.do(buyIn).Slips[0].Slip: true}

	_, err = backup.Restore(t.Context(), dir, path, nil)
	if !errors.Is(err, wallet.ErrInUse) {
		t.Fatalf("restoring under a running table: %v", err)
	}
	for range 2 { // The same backup twice must not repeat a number either.
		must(t, d.table.Close())
		before := audited(t, dir)
		restored, err := backup.Restore(t.Context(), dir, path, nil)
		must(t, err)
		if audited(t, restored.Aside).Head != before.Head || restored.Old.Owed() != before.Owed || restored.Books.Owed() != 5000 {
			t.Fatalf("got %+v", restored)
		}
		d = startDesk(t, dir)
		_, err = table.Send(t.Context(), d.console, buyIn)
		fails(t, err, "must reconcile")
		if d.look().Betting() {
			t.Fatal("bets are taken before the seats are reconciled")
		}
		slip := d.do(table.Reconcile{Balances: []books.SeatAmount{{Seat: 1, Amount: 10_000}}, Reason: "From the slips"}, buyIn).Slips[0].Slip
		if s := d.look(); slips[slip] || !strings.HasPrefix(slip, string(restored.Books.Epoch)+"-") || !s.Betting() || s.Seat(1).Balance != 15_000 {
			t.Fatalf("slip %s, phase %s, balance %d", slip, s.Phase, s.Seat(1).Balance)
		}
		slips[slip] = true
	}
	audited(t, dir)
	disktest.MustBePrivate(t, dir)
	disktest.MustBePrivate(t, path)
	read := func(name string) []byte {
		text, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		return text
	}
	if !bytes.Contains(read(settings.FileName), []byte("own note")) {
		t.Error("the settings file did not come back as it was")
	}
	if bytes.Contains(read(wallet.JournalFile), bytes.TrimSpace(read(wallet.KeyFile))) {
		t.Error("the key was left in the journal")
	}
}

func TestABackupBesidePlayIsWhole(t *testing.T) {
	j := wallettest.New(t, 1)
	done := make(chan error)
	path := filepath.Join(t.TempDir(), "table.backup")
	go func() {
		_, err := backup.Write(t.Context(), j.Dir, path, nil)
		done <- err
	}()
	for playing := true; playing; {
		j.Play("red=100 black=100")
		select {
		case err := <-done:
			must(t, err)
			playing = false
		default:
		}
	}
	report, err := backup.Check(t.Context(), path, nil)
	must(t, err)
	if row, err := j.Wallet.Row(report.Head.Seq); err != nil || row.Head != report.Head {
		t.Fatalf("the backup is no prefix of the journal: %v", err)
	}
}

func TestAFailedBackupLeavesNoFile(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	forged, db := j.Unguarded(t)
	key, err := os.ReadFile(filepath.Join(j.Dir, wallet.KeyFile))
	must(t, err)
	_, err = db.Exec(`UPDATE entries SET actor = 'x' WHERE seq = 4`)
	must(t, err)
	out := t.TempDir()
	path := filepath.Join(out, "table.backup")

	_, err = backup.Write(t.Context(), forged, path, nil)
	fails(t, err, "key cannot be read")
	must(t, os.WriteFile(filepath.Join(forged, wallet.KeyFile), key, 0o600))
	_, err = backup.Write(t.Context(), forged, path, nil)
	fails(t, err, "entry 4")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = backup.Write(cancelled, j.Dir, path, nil)
	fails(t, err, "canceled")
	if left, _ := os.ReadDir(out); len(left) > 0 {
		t.Fatalf("left %v", left)
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	good, err := os.ReadFile(backUp(t, wallettest.Eventful(t, 1).Dir))
	must(t, err)
	dir := t.TempDir()
	running, err := table.OpenPractice(dir, table.Options{})
	must(t, err)
	must(t, running.Close())
	before := audited(t, dir).Head
	live := t.TempDir()
	newDesk(t, live)
	ofLive, err := os.ReadFile(backUp(t, live))
	must(t, err)

	for want, contents := range map[string][]byte{
		"not a roulette backup": nil,
		"or it is damaged":      good[:len(good)/2],
		"hash does not match":   bytes.ReplaceAll(good, []byte(`"words":"幸運"`), []byte(`"words":"不運"`)),
		"the file is damaged":   withBadIndex(good),
		"holds a practice":      ofLive,
	} {
		path := filepath.Join(t.TempDir(), "bad.backup")
		must(t, os.WriteFile(path, contents, 0o600))
		_, err := backup.Restore(t.Context(), dir, path, nil)
		fails(t, err, want)
		if left, _ := filepath.Glob(filepath.Join(dir, "[rs]e[st]*")); audited(t, dir).Head != before || len(left) > 0 {
			t.Fatalf("%s: the folder was changed: %v", want, left)
		}
	}
}

// withBadIndex changes a key in the index but not in its entry, where the actor follows it.
func withBadIndex(good []byte) []byte {
	bad := bytes.ReplaceAll(good, []byte("2-reserve"), []byte("2-reservf"))
	return bytes.ReplaceAll(bad, []byte("2-reservfSupervisor"), []byte("2-reserveSupervisor"))
}

func TestEachCloseIsBackedUpAndTheOldestGoes(t *testing.T) {
	dir := t.TempDir()
	folder := filepath.Join(dir, wallet.BackupDir)
	d := newDesk(t, dir)
	must(t, os.Mkdir(folder, 0o700))
	for _, name := range []string{"000000-mine.backup", ".partial-backup-1"} {
		must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	for _, name := range []string{"000001-shift-1-", "000002-shift-2-"} {
		d.do(table.OpenShift{}, table.CloseShift{})
		d.awaitEvent("Backup " + name)
	}
	// Stopping straight after a close still makes its backup, and a restart makes no second one.
	closing := d.do(table.OpenShift{}, table.CloseShift{}).Shifts[0].Head
	must(t, d.table.Close())
	must(t, startDesk(t, dir).table.Close())

	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	if len(files) != 3 || !strings.Contains(files[0], "mine") || !strings.Contains(files[1], "000002-") || !strings.Contains(files[2], "000003-") {
		t.Fatalf("kept %v", files)
	}
	if report, err := backup.Check(t.Context(), files[2], nil); err != nil || report.Head.Seq < closing.Seq {
		t.Fatalf("the backup ends at entry %d, before the close (%v)", report.Head.Seq, err)
	}
}

func TestAFailedAutomaticBackupIsToldAndMadeUp(t *testing.T) {
	dir := t.TempDir()
	d, inTheWay := newDesk(t, dir), filepath.Join(dir, wallet.BackupDir)
	warnings := func() string { return strings.Join(d.look().Desk.Warnings, " ") }
	must(t, os.WriteFile(inTheWay, nil, 0o600))
	d.do(table.OpenShift{}, table.CloseShift{}, table.OpenShift{})
	d.awaitEvent("The automatic backup failed")
	if !strings.Contains(warnings(), "backup failed") || !d.look().Betting() {
		t.Fatalf("warnings %q, phase %s", warnings(), d.look().Phase)
	}
	must(t, errors.Join(d.table.Close(), os.Remove(inTheWay)))
	d = startDesk(t, dir)
	d.awaitEvent("Backup 000001-shift-1-")
	if strings.Contains(warnings(), "backup") {
		t.Fatalf("still warns: %q", warnings())
	}
}
