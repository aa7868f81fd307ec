'use strict';

const vm = require('vm');

const peakBytes = () => process.resourceUsage().maxRSS * 1024;

function heapBytes() {
  const heap = require('v8').getHeapStatistics();
  return heap.total_physical_size + heap.external_memory;
}

/** @returns {() => void} */
function collector() {
  const v8 = require('v8');
  v8.setFlagsFromString('--expose-gc');
  const collect = vm.runInNewContext('gc');
  v8.setFlagsFromString('--no-expose-gc');
  return collect;
}

/** Keeps the garbage of earlier cases from counting against a later one. */
class MemoryWatch {
  /** @type {(() => void) | undefined} */
  #collect;

  /** @param {number} limitBytes */
  constructor(limitBytes) {
    this.allowance = limitBytes / 3;
    this.startBytes = peakBytes();
  }

  /** Collects garbage if there is much. False if only a new process would help. */
  makeRoom() {
    if (peakBytes() - this.startBytes < this.allowance || heapBytes() < this.allowance) return true;
    (this.#collect ??= collector())();
    return heapBytes() < this.allowance;
  }
}

module.exports = { MemoryWatch };
