package player

import (
	"bytes"
	"fmt"
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/table"
	"roulette/kiosk/screentest"
	"roulette/kiosk/sound"
	"roulette/kiosk/stage"
)

func TestAWholeRoundByTouchInARealWindow(t *testing.T) {
	g := newGame(t, setup{window: true})
	g.See("PRACTICE", "PLACE YOUR BETS", "1,000.00", abridged(g.snapshot().Seal.Commitment))

	g.touch("17", "25/26/28/29") // each tap slides a few pixels
	g.TapAt(g.spot("red"), 6)
	g.expect("17=500 25/26/28/29=500 red=3000")

	g.Press(g.spot("8"))
	g.See("Straight 8 · 35 to 1")
	g.Slide(g.spot("10/11"))
	g.See("Split 10/11 · 17 to 1", "Wins on 10 11")
	g.Release(g.spot("10/11"))
	g.expect("17=500 25/26/28/29=500 red=3000 10/11=500")
	g.tap("Undo")
	g.See("960.00", "40.00")

	g.tap("Ready")
	g.See("NO MORE BETS")
	g.until(table.Spinning)
	g.touch("5")
	g.See("No more bets: that chip was not placed.", "960.00")
	g.until(table.Landed)
	last := g.snapshot().Last
	g.See(money.Credits.Format(96_000+last.Play(1).Return), last.Pocket.Call()+" · verified ✓", "Staked 40")
	if !g.heard(sound.NoMoreBets) || !g.heard(sound.Chip) {
		t.Errorf("heard %v", g.cues)
	}
	g.until(table.Open)
	g.expect("")
	g.See("PLACE YOUR BETS", "Round 2")
}

func TestAKeyboardAloneCanPlayARound(t *testing.T) {
	g := newGame(t, setup{window: true})
	g.Keys(stage.Tab)
	g.See("Straight 17")
	g.Keys('3', stage.Enter, stage.Right, stage.Up, '1', ' ')
	g.expect("17=1000 17/18/20/21=100")
	g.Keys('d', stage.Delete)
	g.expect("17=2000")
	g.Keys(stage.Tab, stage.Right, stage.Enter)
	g.expect("17=2000 26=100 0=100 32=100 15=100 19=100")
	g.Keys('u', 's')
	g.until(table.Landed)
	g.See("Staked 20")
	g.until(table.Open)
	g.Keys('r')
	g.expect("17=2000")
}

func scan(t *testing.T, picture image.Image) fair.Report {
	t.Helper()
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	code, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{
		gozxing.DecodeHintType_TRY_HARDER: true, gozxing.DecodeHintType_CHARACTER_SET: "UTF-8",
	})
	if err != nil {
		t.Fatalf("no code could be read off the screen: %v", err)
	}
	report, err := fair.CheckRecord([]byte(code.GetText()))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTheCodeOnTheScreenVerifies(t *testing.T) {
	g := newGame(t, setup{window: true})
	before := g.snapshot().Seal
	g.Tap("Cut the seed")
	g.Type("lucky")
	g.tap("Cut")
	cut := g.snapshot().Seal
	if len(cut.Cuts) != 1 || cut.TableSeed != before.TableSeed.Cut(cut.Cuts[0]) {
		t.Fatalf("the seal went from %+v to %+v", before, cut)
	}
	g.See(abridged(cut.TableSeed))
	g.touch("odd", "17/20")
	g.tap("Ready")
	g.until(table.Landed)
	s := g.snapshot()

	g.tap("Check a round")
	g.See("Verified: the seeds give "+s.Last.Pocket.Call(), string(before.Commitment), string(s.Last.Seed), fmt.Sprintf("→ %d", s.Last.Pocket))
	for _, kind := range []fair.Kind{fair.RoundRecord, fair.SeatReceipt} {
		report := scan(t, g.Picture())
		report.Pin(s.Signer)
		record := report.Record
		if report.Verdict() != fair.Matches || !report.Signed() || record.Table.Kind != kind ||
			record.Commitment != before.Commitment || *record.ClientSeed != string(cut.TableSeed) || *record.Result != int(s.Last.Pocket) {
			t.Errorf("the %s on the screen: %+v", kind, report)
		}
		g.tap("With my bets")
	}
}

func TestTheLongestRecordCanBeScannedOnTheSmallestScreen(t *testing.T) {
	g := newGame(t, setup{size: image.Pt(1024, 600)})
	for range fair.MaxCuts {
		g.send(g.seats, table.Cut{Seat: 1, Words: "éééééééééééééééééééé"})
	}
	g.rounds(1, "red")
	g.tap("Check a round")
	if report := scan(t, g.Picture()); report.Verdict() != fair.Matches || len(report.Record.Table.Cuts) != fair.MaxCuts {
		t.Errorf("%+v", report)
	}
}

func TestTheWindowShowsExactlyWhatWasPaintedEvenAfterBeingCovered(t *testing.T) {
	g := newGame(t, setup{window: true, size: image.Pt(1023, 601)})
	same := func() bool {
		shown := pixels(g)
		var equal bool
		fyne.DoAndWait(func() { equal = bytes.Equal(shown, g.Stage.Render(g.size).Pix) })
		return equal
	}
	g.touch("17", "red")
	for _, when := range []string{"at first", "uncovered"} {
		for deadline := time.Now().Add(20 * time.Second); !same(); {
			if time.Now().After(deadline) {
				t.Fatalf("%s, the window differs from the stage's picture", when)
			}
		}
		t.Run("a window in front", func(t *testing.T) { screentest.Open(t, stage.New(), hd).Picture() })
	}
}
