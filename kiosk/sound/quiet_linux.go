package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// With no sound card, ALSA writes a screenful to standard error. The one line that Play logs is enough.
func init() { C.hush() }
