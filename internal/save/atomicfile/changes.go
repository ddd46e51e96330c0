package atomicfile

import (
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
)

// A fingerprint tells contents apart. Times of modification are too coarse to do that.
type fingerprint struct {
	size     int64
	checksum uint32
}

func fingerprintOf(data []byte) *fingerprint {
	return &fingerprint{size: int64(len(data)), checksum: crc32.ChecksumIEEE(data)}
}

// readFingerprint returns the fingerprint of the claimed file, or nil if there is no file.
func (f *File) readFingerprint() (*fingerprint, error) {
	contents, err := f.Open()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	checksum := crc32.NewIEEE()
	size, err := io.Copy(checksum, contents)
	if err != nil {
		return nil, err
	}
	return &fingerprint{size: size, checksum: checksum.Sum32()}, nil
}

// checkUnchanged returns ErrChanged if somebody else has replaced or edited the
// file since this process last saw it. Deleting the file is no change, as
// there is then nothing to overwrite.
func (f *File) checkUnchanged() error {
	// Both paths are checked, because an editor may have replaced a link by a file.
	if err := f.checkNotReplaced(f.name); err != nil {
		return err
	}
	if err := f.checkNotReplaced(f.path); err != nil {
		return err
	}
	return f.checkNotEdited()
}

// checkNotReplaced returns ErrChanged if path leads to a file other than the claimed one.
func (f *File) checkNotReplaced(path string) error {
	found, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if f.seen == nil {
		return ErrChanged // Somebody else has made the file.
	}
	claimed, err := f.stat()
	if err != nil || !os.SameFile(claimed, found) {
		return ErrChanged
	}
	return nil
}

// checkNotEdited returns ErrChanged if the claimed file has other contents than were last seen.
func (f *File) checkNotEdited() error {
	now, err := f.readFingerprint()
	if err != nil {
		return err
	}
	if now == nil {
		return nil
	}
	if f.seen == nil || *now != *f.seen {
		return ErrChanged
	}
	return nil
}
