SwaggerUIBundle({
  url: "/hyperscale-compliance/openapi.json",
  dom_id: "#api",
  validatorUrl: null,
  tryItOutEnabled: true,
  // A key is taken as "api-key create" prints it, or with Delphix's "apk" before it.
  requestInterceptor: (request) => {
    const key = request.headers.Authorization;
    if (key && !/^(apk|bearer) /i.test(key)) {
      request.headers.Authorization = "apk " + key;
    }
    return request;
  },
});
