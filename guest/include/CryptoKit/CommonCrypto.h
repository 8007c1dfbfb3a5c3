// The part of CommonCrypto that CryptoKit stands on.
#import <Darwin/Darwin.h>

unsigned char *CC_MD5(const void *data, uint32_t length, unsigned char *digest);
unsigned char *CC_SHA1(const void *data, uint32_t length, unsigned char *digest);
unsigned char *CC_SHA256(const void *data, uint32_t length, unsigned char *digest);
unsigned char *CC_SHA384(const void *data, uint32_t length, unsigned char *digest);
unsigned char *CC_SHA512(const void *data, uint32_t length, unsigned char *digest);

enum { kCCEncrypt = 0, kCCAlgorithmAES = 0, kCCOptionECBMode = 2 };
int32_t CCCrypt(uint32_t operation, uint32_t algorithm, uint32_t options, const void *key, size_t keyLength, const void *iv,
  const void *input, size_t inputLength, void *output, size_t outputCapacity, size_t *outputLength);
