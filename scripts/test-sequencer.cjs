// Starts the slowest test files first, so that no worker idles at the end. In a fresh clone jest knows only their sizes.
const { default: Sequencer } = require('@jest/test-sequencer');

const SLOW =
  /\/(processes|releases|rankers|durability|browser|replicas|workers|histories|extending|live|scheduler|tutorial)\.test\.ts$/;

module.exports = class SlowFirst extends Sequencer {
  /**
   * @override
   * @param {Parameters<InstanceType<typeof Sequencer>['sort']>[0]} tests
   */
  async sort(tests) {
    const usual = await super.sort(tests);
    return usual.toSorted((a, b) => Number(SLOW.test(b.path)) - Number(SLOW.test(a.path)));
  }
};
