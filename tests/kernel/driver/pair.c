// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * For the test guest only: two InfiniBand adapters, pair0 and pair1, joined by one cable. They carry MADs in memory
 * and have enough of a subnet management agent for OpenSM, so everything above the adapter is the real thing.
 * Writing 0 or 1 to /sys/module/pair/parameters/remove unplugs that adapter from its host.
 */
#include <linux/kfifo.h>
#include <linux/module.h>
#include <rdma/ib_mad.h>
#include <rdma/ib_smi.h>
#include <rdma/ib_verbs.h>

#define KEY_COUNT 32
#define SUBNET_PREFIX cpu_to_be64(0xfe80000000000000ULL)
#define PERMISSIVE_LID 0xffff

struct pair_cq {
    struct ib_cq base;
    DECLARE_KFIFO_PTR(done, struct ib_wc);
};

struct pair_buffer {
    struct ib_cqe *cqe;
    u8 *bytes;
};

struct pair_qp {
    struct ib_qp base;
    DECLARE_KFIFO(buffers, struct pair_buffer, 1024);
};

struct pair_ah {
    struct ib_ah base;
    u16 lid;
    u8 sl;
};

struct pair_pd {
    struct ib_pd base;
};

struct pair_context {
    struct ib_ucontext base;
};

struct pair_adapter {
    struct ib_device base;
    int index;
    struct pair_qp *qps[2];
    struct ib_port_info port;
    __be16 keys[KEY_COUNT];
};

#define as(kind, pointer) container_of(pointer, struct pair_##kind, base)

static struct pair_adapter *adapters[2];
static DEFINE_SPINLOCK(cable); /* guards adapters, their QPs and every queue */

static __be64 port_guid(struct pair_adapter *adapter)
{
    return cpu_to_be64(be64_to_cpu(adapter->base.node_guid) + 1);
}

/* Packets */

static void push_completion(struct ib_cq *cq, struct ib_wc wc)
{
    WARN_ON(!kfifo_put(&as(cq, cq)->done, wc));
    cq->comp_handler(cq, cq->cq_context);
}

/* The receiver's index for a key, or -1. Two limited members cannot talk. */
static int key_index(struct pair_adapter *to, u16 key)
{
    int i;

    for (i = 0; i < KEY_COUNT; i++) {
        u16 own = be16_to_cpu(to->keys[i]);

        if ((own & 0x7fff) && (own & 0x7fff) == (key & 0x7fff) && ((own | key) & 0x8000))
            return i;
    }
    return -1;
}

static void deliver(struct ib_qp *sender, const struct ib_ud_wr *wr)
{
    struct pair_adapter *from = as(adapter, sender->device);
    struct pair_ah *ah = as(ah, wr->ah);
    struct pair_adapter *to = ah->lid == be16_to_cpu(from->port.lid) ? from : adapters[!from->index];
    struct ib_wc wc = {.opcode = IB_WC_RECV, .byte_len = sizeof(struct ib_grh), .port_num = 1};
    struct pair_buffer buffer;
    struct pair_qp *qp;
    int i, key;

    if (!to || wr->remote_qpn > 1 || (ah->lid != PERMISSIVE_LID && ah->lid != be16_to_cpu(to->port.lid)))
        return;
    qp = to->qps[wr->remote_qpn];
    key = wr->remote_qpn ? key_index(to, be16_to_cpu(from->keys[wr->pkey_index % KEY_COUNT])) : 0;
    if (!qp || key < 0 || !kfifo_get(&qp->buffers, &buffer))
        return;

    /* With no DMA device, a DMA address is a kernel pointer. */
    for (i = 0; i < wr->wr.num_sge; i++) {
        struct ib_sge *part = &wr->wr.sg_list[i];

        if (WARN_ON(wc.byte_len + part->length > sizeof(struct ib_grh) + IB_MGMT_MAD_SIZE))
            break;
        memcpy(buffer.bytes + wc.byte_len, (void *)part->addr, part->length);
        wc.byte_len += part->length;
    }
    wc.wr_cqe = buffer.cqe;
    wc.qp = &qp->base;
    wc.src_qp = sender->qp_num;
    wc.slid = ah->lid == PERMISSIVE_LID ? PERMISSIVE_LID : be16_to_cpu(from->port.lid);
    wc.sl = ah->sl;
    wc.pkey_index = key;
    push_completion(qp->base.recv_cq, wc);
}

static int post_send(struct ib_qp *qp, const struct ib_send_wr *wr, const struct ib_send_wr **bad)
{
    unsigned long flags;

    spin_lock_irqsave(&cable, flags);
    for (; wr; wr = wr->next) {
        push_completion(qp->send_cq, (struct ib_wc){.wr_cqe = wr->wr_cqe, .opcode = IB_WC_SEND, .qp = qp});
        deliver(qp, ud_wr(wr));
    }
    spin_unlock_irqrestore(&cable, flags);
    return 0;
}

static int post_recv(struct ib_qp *qp, const struct ib_recv_wr *wr, const struct ib_recv_wr **bad)
{
    for (; wr; wr = wr->next) {
        struct pair_buffer buffer = {wr->wr_cqe, (u8 *)wr->sg_list->addr};

        if (!kfifo_in_spinlocked(&as(qp, qp)->buffers, &buffer, 1, &cable)) {
            *bad = wr;
            return -ENOMEM;
        }
    }
    return 0;
}

static int poll_cq(struct ib_cq *cq, int most, struct ib_wc *wc)
{
    return kfifo_out_spinlocked(&as(cq, cq)->done, wc, most, &cable);
}

/* The subnet management agent */

static void announce(struct pair_adapter *adapter, enum ib_event_type type)
{
    struct ib_event event = {.device = &adapter->base, .element.port_num = 1, .event = type};

    ib_dispatch_event(&event);
}

static void set_port_info(struct pair_adapter *adapter, const struct ib_port_info *wanted)
{
    struct ib_port_info *port = &adapter->port;
    u8 state = wanted->linkspeed_portstate & 0xf;

    port->gid_prefix = wanted->gid_prefix;
    port->lid = wanted->lid;
    port->sm_lid = wanted->sm_lid;
    port->neighbormtu_mastersmsl = wanted->neighbormtu_mastersmsl;
    port->operationalvl_pei_peo_fpi_fpo = wanted->operationalvl_pei_peo_fpi_fpo;
    port->clientrereg_resv_subnetto = wanted->clientrereg_resv_subnetto & 0x1f;
    if (state)
        port->linkspeed_portstate = (port->linkspeed_portstate & 0xf0) | max_t(u8, state, IB_PORT_INIT);
    announce(adapter, state == IB_PORT_ACTIVE ? IB_EVENT_PORT_ACTIVE : IB_EVENT_LID_CHANGE);
}

static int process_mad(struct ib_device *device, int flags, u32 port, const struct ib_wc *wc, const struct ib_grh *grh,
                       const struct ib_mad *in, struct ib_mad *out, size_t *size, u16 *key)
{
    struct pair_adapter *adapter = as(adapter, device);
    struct ib_smp *smp = (struct ib_smp *)out;
    const struct ib_mad_hdr *header = &in->mad_hdr;
    bool directed = header->mgmt_class == IB_MGMT_CLASS_SUBN_DIRECTED_ROUTE;
    bool set = header->method == IB_MGMT_METHOD_SET;

    if ((!directed && header->mgmt_class != IB_MGMT_CLASS_SUBN_LID_ROUTED) ||
        (!set && header->method != IB_MGMT_METHOD_GET) || header->attr_id == IB_SMP_ATTR_SM_INFO)
        return IB_MAD_RESULT_SUCCESS;

    *out = *in;
    smp->method = IB_MGMT_METHOD_GET_RESP;
    smp->status = directed ? IB_SMP_DIRECTION : 0;
    if (smp->attr_id == IB_SMP_ATTR_NODE_DESC) {
        memcpy(smp->data, device->node_desc, sizeof(smp->data));
    } else if (smp->attr_id == IB_SMP_ATTR_NODE_INFO) {
        *(struct ib_node_info *)smp->data = (struct ib_node_info){
            .base_version = 1, .class_version = 1, .node_type = RDMA_NODE_IB_CA, .num_ports = 1,
            .sys_guid = device->node_guid, .node_guid = device->node_guid, .port_guid = port_guid(adapter),
            .partition_cap = cpu_to_be16(KEY_COUNT), .local_port_num = 1};
    } else if (smp->attr_id == IB_SMP_ATTR_PORT_INFO) {
        if (set)
            set_port_info(adapter, (struct ib_port_info *)smp->data);
        memcpy(smp->data, &adapter->port, sizeof(adapter->port));
    } else if (smp->attr_id == IB_SMP_ATTR_PKEY_TABLE && !smp->attr_mod) {
        if (set) {
            memcpy(adapter->keys, smp->data, sizeof(adapter->keys));
            announce(adapter, IB_EVENT_PKEY_CHANGE);
        }
        memcpy(smp->data, adapter->keys, sizeof(adapter->keys));
    } else {
        smp->status |= cpu_to_be16(IB_MGMT_MAD_STATUS_UNSUPPORTED_METHOD_ATTRIB);
    }
    return IB_MAD_RESULT_SUCCESS | IB_MAD_RESULT_REPLY;
}

/* What the kernel asks of any adapter */

static int query_device(struct ib_device *device, struct ib_device_attr *attr, struct ib_udata *udata)
{
    *attr = (struct ib_device_attr){.sys_image_guid = device->node_guid, .max_qp = 2, .max_qp_wr = 1024,
                                    .max_send_sge = 2, .max_recv_sge = 1, .max_cq = 1, .max_cqe = 4096,
                                    .max_pkeys = KEY_COUNT};
    return 0;
}

static int query_port(struct ib_device *device, u32 number, struct ib_port_attr *attr)
{
    struct ib_port_info *port = &as(adapter, device)->port;

    *attr = (struct ib_port_attr){
        .state = port->linkspeed_portstate & 0xf, .phys_state = IB_PORT_PHYS_STATE_LINK_UP,
        .max_mtu = IB_MTU_4096, .active_mtu = IB_MTU_4096, .gid_tbl_len = 1, .pkey_tbl_len = KEY_COUNT,
        .port_cap_flags = be32_to_cpu(port->cap_mask), .lid = be16_to_cpu(port->lid),
        .sm_lid = be16_to_cpu(port->sm_lid), .active_width = IB_WIDTH_4X, .active_speed = IB_SPEED_SDR};
    return 0;
}

static int modify_port(struct ib_device *device, u32 number, int mask, struct ib_port_modify *change)
{
    struct ib_port_info *port = &as(adapter, device)->port;

    port->cap_mask = (port->cap_mask | cpu_to_be32(change->set_port_cap_mask)) & ~cpu_to_be32(change->clr_port_cap_mask);
    return 0;
}

static int get_port_immutable(struct ib_device *device, u32 number, struct ib_port_immutable *facts)
{
    *facts = (struct ib_port_immutable){.pkey_tbl_len = KEY_COUNT, .gid_tbl_len = 1,
                                        .core_cap_flags = RDMA_CORE_PORT_IBA_IB, .max_mad_size = IB_MGMT_MAD_SIZE};
    return 0;
}

static int query_pkey(struct ib_device *device, u32 number, u16 index, u16 *key)
{
    *key = be16_to_cpu(as(adapter, device)->keys[index % KEY_COUNT]);
    return 0;
}

static int query_gid(struct ib_device *device, u32 number, int index, union ib_gid *gid)
{
    gid->global.subnet_prefix = SUBNET_PREFIX;
    gid->global.interface_id = port_guid(as(adapter, device));
    return 0;
}

static int create_cq(struct ib_cq *cq, const struct ib_cq_init_attr *attr, struct ib_udata *udata)
{
    return udata ? -EOPNOTSUPP : kfifo_alloc(&as(cq, cq)->done, attr->cqe, GFP_KERNEL);
}

static int destroy_cq(struct ib_cq *cq, struct ib_udata *udata)
{
    kfifo_free(&as(cq, cq)->done);
    return 0;
}

static int create_qp(struct ib_qp *qp, struct ib_qp_init_attr *attr, struct ib_udata *udata)
{
    if (attr->qp_type != IB_QPT_SMI && attr->qp_type != IB_QPT_GSI)
        return -EOPNOTSUPP;
    qp->qp_num = attr->qp_type == IB_QPT_GSI;
    INIT_KFIFO(as(qp, qp)->buffers);
    as(adapter, qp->device)->qps[qp->qp_num] = as(qp, qp);
    return 0;
}

static int destroy_qp(struct ib_qp *qp, struct ib_udata *udata)
{
    spin_lock_irq(&cable);
    as(adapter, qp->device)->qps[qp->qp_num] = NULL;
    spin_unlock_irq(&cable);
    flush_work(&qp->recv_cq->work);
    return 0;
}

static int create_ah(struct ib_ah *ah, struct rdma_ah_init_attr *attr, struct ib_udata *udata)
{
    as(ah, ah)->lid = rdma_ah_get_dlid(attr->ah_attr);
    as(ah, ah)->sl = rdma_ah_get_sl(attr->ah_attr);
    return 0;
}

/* ib_mad matches a response to its request by this. */
static int query_ah(struct ib_ah *ah, struct rdma_ah_attr *attr)
{
    *attr = (struct rdma_ah_attr){.type = RDMA_AH_ATTR_TYPE_IB, .ib.dlid = as(ah, ah)->lid, .port_num = 1};
    return 0;
}

static struct ib_mr *get_dma_mr(struct ib_pd *pd, int access)
{
    return kzalloc(sizeof(struct ib_mr), GFP_KERNEL) ?: ERR_PTR(-ENOMEM);
}

static int dereg_mr(struct ib_mr *mr, struct ib_udata *udata)
{
    kfree(mr);
    return 0;
}

static struct ib_mr *reg_user_mr(struct ib_pd *pd, u64 start, u64 length, u64 address, int access, struct ib_udata *udata)
{
    return ERR_PTR(-EOPNOTSUPP);
}

static int keep_pd(struct ib_pd *pd, struct ib_udata *udata) { return 0; }
static int destroy_ah(struct ib_ah *ah, u32 flags) { return 0; }
static int modify_qp(struct ib_qp *qp, struct ib_qp_attr *attr, int mask, struct ib_udata *udata) { return 0; }
static int req_notify_cq(struct ib_cq *cq, enum ib_cq_notify_flags flags) { return 0; } /* always armed */
static int alloc_context(struct ib_ucontext *context, struct ib_udata *udata) { return 0; }
static void drop_context(struct ib_ucontext *context) {}

static const struct ib_device_ops operations = {
    .owner = THIS_MODULE,
    .driver_id = RDMA_DRIVER_RXE, /* so that the stock provider, and with it librdmacm, opens the adapters */
    .uverbs_abi_ver = 2,
    .alloc_pd = keep_pd,
    .alloc_ucontext = alloc_context,
    .create_ah = create_ah,
    .create_cq = create_cq,
    .create_qp = create_qp,
    .create_user_ah = create_ah,
    .dealloc_pd = keep_pd,
    .dealloc_ucontext = drop_context,
    .dereg_mr = dereg_mr,
    .destroy_ah = destroy_ah,
    .destroy_cq = destroy_cq,
    .destroy_qp = destroy_qp,
    .disassociate_ucontext = drop_context,
    .get_dma_mr = get_dma_mr,
    .get_port_immutable = get_port_immutable,
    .modify_port = modify_port,
    .modify_qp = modify_qp,
    .poll_cq = poll_cq,
    .post_recv = post_recv,
    .post_send = post_send,
    .process_mad = process_mad,
    .query_ah = query_ah,
    .query_device = query_device,
    .query_gid = query_gid,
    .query_pkey = query_pkey,
    .query_port = query_port,
    .reg_user_mr = reg_user_mr,
    .req_notify_cq = req_notify_cq,
    INIT_RDMA_OBJ_SIZE(ib_ah, pair_ah, base),
    INIT_RDMA_OBJ_SIZE(ib_cq, pair_cq, base),
    INIT_RDMA_OBJ_SIZE(ib_pd, pair_pd, base),
    INIT_RDMA_OBJ_SIZE(ib_qp, pair_qp, base),
    INIT_RDMA_OBJ_SIZE(ib_ucontext, pair_context, base),
};

static int add_adapter(int index)
{
    struct pair_adapter *adapter = ib_alloc_device(pair_adapter, base);

    if (!adapter)
        return -ENOMEM;
    adapter->index = index;
    adapter->keys[0] = cpu_to_be16(0xffff);
    adapter->port = (struct ib_port_info){
        .gid_prefix = SUBNET_PREFIX, .local_port_num = 1, .link_width_enabled = 3, .link_width_supported = 3,
        .link_width_active = IB_WIDTH_4X, .linkspeed_portstate = 0x10 | IB_PORT_INIT,
        .portphysstate_linkdown = 0x52, .linkspeedactive_enabled = 0x11, .neighbormtu_mastersmsl = IB_MTU_4096 << 4,
        .vlcap_inittype = 0x10, .inittypereply_mtucap = IB_MTU_4096, .guid_cap = 1};
    adapter->base.node_type = RDMA_NODE_IB_CA;
    adapter->base.node_guid = cpu_to_be64(0x0200000000000010ULL + 0x10 * index);
    adapter->base.phys_port_cnt = 1;
    adapter->base.num_comp_vectors = 1;
    snprintf(adapter->base.node_desc, sizeof(adapter->base.node_desc), "%s pair%d", index ? "beta" : "alpha", index);
    ib_set_device_ops(&adapter->base, &operations);
    adapters[index] = adapter;
    return ib_register_device(&adapter->base, "pair%d", NULL);
}

static int remove_adapter(const char *text, const struct kernel_param *parameter)
{
    struct pair_adapter *adapter;

    spin_lock_irq(&cable);
    adapter = xchg(&adapters[text[0] == '1'], NULL);
    spin_unlock_irq(&cable);
    if (!adapter)
        return -ENODEV;
    ib_unregister_device(&adapter->base);
    ib_dealloc_device(&adapter->base);
    return 0;
}

static int __init start(void)
{
    return add_adapter(0) ?: add_adapter(1);
}

module_init(start);
module_param_call(remove, remove_adapter, NULL, NULL, 0200);
MODULE_DESCRIPTION("Two InfiniBand adapters on one cable, for tests");
MODULE_LICENSE("GPL");
