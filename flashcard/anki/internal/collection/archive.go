package collection

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
)

// databaseNames has the name of the database in each generation of package,
// oldest first. A package also has a decoy under the oldest name, with one note
// that asks for a newer Anki.
var databaseNames = []string{"collection.anki2", "collection.anki21", zstdName}

const zstdName = "collection.anki21b"

// maxWindow is the memory that a zstd stream may ask for. Anki asks for 2 MiB.
const maxWindow = 32 << 20

// minPage divides the size of every page of a database.
const minPage = 512

// findDatabase returns the newest database in an archive.
func findDatabase(r io.ReaderAt, size int64) (*zip.File, error) {
	archive, _ := zip.NewReader(r, size)
	if archive == nil {
		const signature = "PK\x03\x04"
		if start, _ := io.ReadAll(io.NewSectionReader(r, 0, int64(len(signature)))); string(start) != signature {
			return nil, delimited.Refuse(0, guessgames.WrongFormat, "", "the file is not an Anki package, which is a zip archive")
		}
		// The list of an archive's files is at its end.
		return nil, delimited.Refuse(0, guessgames.Damaged, "", "the package is cut short: download or export it again")
	}
	var database *zip.File
	var generation uint64
	for _, file := range archive.File {
		if g := uint64(slices.Index(databaseNames, file.Name) + 1); g > generation {
			database, generation = file, g
		}
	}
	var meta bytes.Buffer
	if i := slices.IndexFunc(archive.File, func(file *zip.File) bool { return file.Name == "meta" }); i >= 0 {
		_, _ = extract(&meta, archive.File[i], 1<<10) // The generation need not be stated.
	}
	fields, _ := parseMessage(meta.Bytes())
	switch stated := fields[1].number; {
	case database == nil:
		refusal := delimited.Refuse(0, guessgames.WrongFormat, "", "the zip archive is not an Anki package: it has no collection database")
		refusal.Format = "zip"
		return nil, refusal
	case stated > uint64(len(databaseNames)):
		return nil, delimited.Refuse(0, guessgames.NewerVersion, "",
			"the package has a format that is too new: export it again with support for older Anki versions")
	case stated > generation:
		return nil, damaged("its database %s is missing", databaseNames[stated-1])
	}
	return database, nil
}

// unpack returns the content of the database. It measures the database first, so
// that one past the limit takes no memory.
func unpack(file *zip.File, limit int64) ([]byte, error) {
	size := file.UncompressedSize64 // package zip holds the file to it
	if file.Name == zstdName && size <= uint64(limit) {
		measured, err := extract(io.Discard, file, limit+1)
		if err != nil {
			return nil, err
		}
		size = uint64(measured)
	}
	if size > uint64(limit) {
		return nil, delimited.Refuse(0, guessgames.TooLong, "MaxSize",
			"the package's database unpacks to more than the limit of %g MiB: export one deck at a time", float64(limit)/(1<<20))
	}
	if size == 0 || size%minPage != 0 { // SQLite would fill up the last page with zeros.
		return nil, damaged("its database is empty or cut short")
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead)) // with less room, it would grow
	_, err := extract(data, file, int64(size)+1)                 // reaching the end checks the checksum
	return data.Bytes(), err
}

// extract writes at most limit bytes of a file to w.
func extract(w io.Writer, file *zip.File, limit int64) (int64, error) {
	entry, err := file.Open()
	if err != nil {
		return 0, damaged("its database cannot be unpacked (%v)", err)
	}
	defer entry.Close()
	var r io.Reader = entry
	if file.Name == zstdName {
		decoder, _ := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)) // Only an option can fail.
		defer decoder.Close()
		r = decoder
	}
	n, err := io.Copy(w, io.LimitReader(r, limit))
	if err != nil {
		return 0, damaged("its database cannot be unpacked (%v)", err)
	}
	return n, nil
}

func damaged(format string, args ...any) error {
	return delimited.Refuse(0, guessgames.Damaged, "", "the package is damaged: "+format, args...)
}
