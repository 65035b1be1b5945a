export { type RedisAddress, type RedisChoice, redisAddress, withoutPassword } from './address.ts';
