#include "judge/pack/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <new>
#include <ostream>

#include "judge/model/errors.hpp"

namespace simpan::pack {
namespace {

la_ssize_t write_to_stream(archive* zip, void* stream, const void* bytes, std::size_t size) {
  const auto count = static_cast<std::streamsize>(size);
  if (static_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes), count))
    return count;
  archive_set_error(zip, errno, "the file cannot be written");
  return -1;
}

}  // namespace

ZipWriter::ZipWriter(std::ostream& out) : archive_(archive_write_new(), archive_write_free) {
  if (!archive_) throw std::bad_alloc();
  check(archive_write_set_format_zip(archive_.get()));
  check(archive_write_set_options(archive_.get(), "compression-level=3"));
  check(archive_write_set_bytes_in_last_block(archive_.get(), 1));
  check(archive_write_open(archive_.get(), &out, nullptr, write_to_stream, nullptr));
}

void ZipWriter::add(const std::string& path, std::string_view bytes, bool executable) {
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  if (!entry) throw std::bad_alloc();
  constexpr time_t start_of_2020 = 1'577'836'800;
  archive_entry_set_pathname(entry.get(), path.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | (executable ? 0755 : 0644));
  archive_entry_set_size(entry.get(), std::ssize(bytes));
  archive_entry_set_mtime(entry.get(), start_of_2020, 0);
  check(archive_write_header(archive_.get(), entry.get()));
  check(archive_write_data(archive_.get(), bytes.data(), bytes.size()));
}

void ZipWriter::finish() { check(archive_write_close(archive_.get())); }

void ZipWriter::check(long status) const {
  if (status >= 0 || status == ARCHIVE_WARN) return;
  const char* cause = archive_error_string(archive_.get());
  throw model::JudgeError(std::string("cannot make the zip: ") +
                          (cause != nullptr ? cause : "no cause given"));
}

}  // namespace simpan::pack
