package table

import (
	"context"
	"time"

	"roulette/engine/backup"
	"roulette/engine/books"
	"roulette/engine/crash"
)

const (
	backupRetry = 15 * time.Minute
	// backupGrace is how long a stopping table waits for a backup. One that is
	// cut short is made at the next start.
	backupGrace = 10 * time.Second
)

// safekeeping is the automatic backups and the report of a crash.
type safekeeping struct {
	backupDue  chan struct{}
	endBackups func()

	backupWarning, crashWarning string
	unlogged                    []books.Event // journaled as soon as the journal takes them
}

// watchForCrash has a panic leave a report, and tells of the last run's.
func (t *Table) watchForCrash() {
	report, err := crash.Watch(t.dir)
	if report != "" {
		t.crashWarning = "The last run ended in a crash. The books have been recovered; give " + report + " to your technician."
		t.unlogged = append(t.unlogged, books.Event{Topic: "crash", Text: "The last run left the crash report " + report})
	} else if err != nil {
		t.crashWarning = "A crash would leave no report: " + err.Error() + "."
	}
}

// startBackups runs them on a goroutine of their own, so that play never waits for one.
func (t *Table) startBackups() {
	t.backupDue, t.endBackups = make(chan struct{}, 1), func() {}
	if t.options.NoBackups {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopping, stopped := make(chan struct{}), make(chan struct{})
	t.endBackups = func() {
		close(stopping)
		defer time.AfterFunc(backupGrace, cancel).Stop()
		<-stopped
	}
	go func() {
		defer close(stopped)
		defer cancel()
		for {
			select {
			case <-t.backUp(ctx):
			case <-t.backupDue:
			case <-stopping:
				if len(t.backupDue) > 0 {
					t.backUp(ctx)
				}
				return
			}
		}
	}()
}

func (t *Table) shiftClosed() {
	t.crashWarning = ""
	select {
	case t.backupDue <- struct{}{}:
	default:
	}
}

// backUp makes the last closed shift's backup if there is none. After a
// failure it returns when to try again.
func (t *Table) backUp(ctx context.Context) (retry <-chan time.Time) {
	name, err := backup.Keep(ctx, t.dir, t.wallet.Reader)
	if name == "" && err == nil || ctx.Err() != nil {
		return nil
	}
	text, warning := "Backup "+name+" made and audited", ""
	if err != nil {
		text, retry = "The automatic backup failed: "+err.Error(), time.After(backupRetry)
		warning = text + ". It is tried again every 15 minutes."
	}
	t.tell(func() {
		if warning == "" || warning != t.backupWarning {
			t.unlogged = append(t.unlogged, books.Event{Topic: "backup", Text: text})
		}
		t.backupWarning = warning
		t.deskChanged()
	})
	return retry
}
