package dev.forager.output.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * Buffers a stream, and has another thread compress and store one block while the next is filled.
 * After a block has failed no other is written, and closing fails too.
 */
final class WriteBehind extends OutputStream {
  private static final int FIRST_BLOCK_BYTES = 64 << 10;

  /** With smaller blocks, waking the thread costs as much as it saves. */
  private static final int BLOCK_BYTES = 256 << 10;

  /** A task may have thousands of small files open, which are not worth a thread each. */
  private static final int BLOCKS_WITHOUT_THREAD = 16;

  private static final int IDLE_MILLIS = 100;

  private final OutputStream target;

  /** Not shared, so that its thread has the user and the class loader of this file's task. */
  private final Executor background =
      new ThreadPoolExecutor(
          0, 1, IDLE_MILLIS, MILLISECONDS, new LinkedBlockingQueue<>(), WriteBehind::newThread);

  private byte[] block = new byte[FIRST_BLOCK_BYTES];

  /** The last block that was handed over, once it is free again. */
  private CompletableFuture<byte[]> stored = CompletableFuture.completedFuture(block);

  private int length;
  private long blocks;

  WriteBehind(OutputStream target) {
    this.target = target;
  }

  @Override
  public void write(int value) throws IOException {
    if (length == block.length) {
      handOver();
    }
    block[length++] = (byte) value;
  }

  @Override
  public void write(byte[] bytes, int from, int count) throws IOException {
    for (int copied = 0; copied < count; ) {
      if (length == block.length) {
        handOver();
      }
      int part = Math.min(count - copied, block.length - length);
      System.arraycopy(bytes, from + copied, block, length, part);
      length += part;
      copied += part;
    }
  }

  @Override
  public void flush() throws IOException {
    storeHere();
    target.flush();
  }

  @Override
  public void close() throws IOException {
    try (OutputStream file = target) {
      storeHere();
      file.flush();
    }
  }

  private void handOver() throws IOException {
    if (++blocks <= BLOCKS_WITHOUT_THREAD) {
      storeHere();
    } else {
      byte[] free = awaitStored();
      store(background);
      block = free == block || free.length < BLOCK_BYTES ? new byte[BLOCK_BYTES] : free;
    }
  }

  private void storeHere() throws IOException {
    awaitStored();
    store(Runnable::run);
    awaitStored();
  }

  private void store(Executor executor) {
    byte[] full = block;
    int count = length;
    length = 0;
    stored =
        CompletableFuture.supplyAsync(
            () -> {
              try {
                target.write(full, 0, count);
                return full;
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            },
            executor);
  }

  /** Ignores interrupts, since the target must not be closed in the middle of a write. */
  private byte[] awaitStored() throws IOException {
    try {
      return stored.join();
    } catch (CompletionException e) {
      throw new IOException(e.getCause().getMessage(), e.getCause());
    }
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "forager-write-behind");
    thread.setDaemon(true);
    return thread;
  }
}
